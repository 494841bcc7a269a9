#include "app/runner/runner.hpp"

#include "app/runner/perform.hpp"
#include "fillscope/formats/read_board.hpp"

namespace fillscope::app {

void Runner::apply(const Action& action) {
    const Commands commands = update(state_, action);
    // Before a program starts, so that no save falls between its being read and being watched.
    if (state_.program() != nullptr && state_.program()->seen.empty()) look_at_files();
    for (const Command& command : commands)
        std::visit([this](const auto& known) { execute(known); }, command);
}

void Runner::execute(const command::Start& command) {
    Job job = command.job;
    // The recording that this one replaces may hold gigabytes, or be the same program.
    std::vector<Thread> replaced;
    for (const Running& other : running_) {
        if (other.purpose == Purpose::Record && other.purpose == job.purpose() && other.is_cancelled)
            replaced.push_back(*other.thread);
    }
    Running& running = running_.emplace_back();
    running.id = job.id;
    running.purpose = job.purpose();
    if (auto* run = std::get_if<work::RunProgram>(&job.work))
        run->request.conversation = running.conversation = std::make_shared<Conversation>();
    try {
        running.thread.emplace(
            [this, &running, job = std::move(job), replaced = std::move(replaced)]() mutable {
                for (const Thread& other : std::exchange(replaced, {})) other.wait();
                running.over = perform(job, host_, running.progress);
            });
    } catch (const std::exception& error) {
        running_.pop_back();
        apply(JobOver{command.job.id, {}, failure_of(error)});
    }
}

void Runner::execute(const command::Cancel& command) {
    if (Running* running = find(command.id)) running->cancel();
}

void Runner::execute(const command::Type& command) {
    Conversation& conversation = *find(command.id)->conversation;
    if (!conversation.input_ended()) conversation.type(command.line);
}

void Runner::execute(const command::EndInput& command) {
    find(command.id)->conversation->end_input();
}

void Runner::execute(const command::Interrupt& command) {
    find(command.id)->conversation->interrupt();
}

Runner::Running* Runner::find(JobId id) {
    const auto found = std::ranges::find(running_, id, &Running::id);
    return found == running_.end() ? nullptr : &*found;
}

bool Runner::look_at_files() {
    const Program* program = state_.program();
    if (program == nullptr) return false;
    SavedTimes times;
    for (const std::filesystem::path& file : program->files) times[file] = host_.time_saved(file);
    if (times == program->seen) return false;
    apply(FilesSeen{std::move(times)});
    return true;
}

bool Runner::hear_from(Running& running) {
    const auto job = std::ranges::find(state_.jobs, running.id, &Job::id);
    if (job == state_.jobs.end()) return false;
    JobNews news{running.id, running.progress.fraction()};
    if (!running.conversation || !running.conversation->has_waited()) {
        if (news.fraction == job->fraction) return false;
        apply(news);
        return true;
    }
    Conversation& heard = *running.conversation;
    const auto& run = std::get<work::RunProgram>(job->work);
    const bool has_keyboard = run.request.input_file.empty() && run.input.empty();
    const bool is_running = heard.is_running();
    news.console = {heard.take_printed(),
                    {is_running && has_keyboard && !heard.input_ended(), is_running, heard.interrupts() > 0}};
    if (job->console && news.console->printed.empty() && news.console->status == job->console->status)
        return false;
    apply(news);
    return true;
}

bool Runner::poll(std::chrono::milliseconds moment) {
    const auto deadline = std::chrono::steady_clock::now() + moment;
    bool has_news = look_at_files();
    // Jobs that these start are added at the end, and so are reached too.
    for (auto running = running_.begin(); running != running_.end();) {
        const bool is_new = !std::exchange(running->awaited, true) && !running->is_cancelled;
        if (!running->thread->wait_until(is_new ? deadline : deadline - moment)) {
            has_news = hear_from(*running++) || has_news;
            continue;
        }
        const JobOver& over = running->over;
        if (over.failure && over.failure->is_bug) host_.log(over.failure->text);
        apply(over);
        running = running_.erase(running);
        has_news = true;
    }
    return has_news;
}

void Runner::settle() {
    for (poll(); !running_.empty(); poll()) running_.front().thread->wait();
}

void Runner::end_jobs() {
    for (Running& running : running_) {
        if (running.purpose != Purpose::Remember) running.cancel();
    }
    for (const Running& running : running_) running.thread->wait();
    running_.clear();
}

void Runner::abandon() {
    const auto attempt = [&](const auto& part) {
        try {
            part();
        } catch (const std::exception& error) {
            host_.log(failure_of(error).text);
        }
    };
    // First, since a job may be stuck in a read.
    for (const Workspace& workspace : state_.workspaces) {
        if (workspace.has_unsaved_edits() && !state_.closing)
            attempt([&] { host_.rescue(board_file_text(*board_to_save(workspace))); });
    }
    // A write of the drafts that is under way must count as done, or it would look like another window's.
    for (const Running& running : running_) {
        if (running.purpose != Purpose::Remember) continue;
        running.thread->wait();
        static_cast<void>(update(state_, running.over));
    }
    if (state_.drafts != state_.surroundings.drafts)
        attempt([&] { host_.keep_drafts(state_.surroundings.drafts, state_.drafts); });
    end_jobs();
    if (state_.settings != state_.surroundings.settings)
        attempt([&] { host_.remember(state_.surroundings.settings, state_.settings); });
}

}  // namespace fillscope::app
