#include "fillscope/capture/run/watch.hpp"

#include <iostream>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"

namespace fillscope::capture {
namespace {

using Clock = std::chrono::steady_clock;

/// A program that uses no processor for this long is waiting for something.
constexpr std::chrono::milliseconds idle_time(150);

/// The program's three streams, and the passing of text through them.
class Streams {
public:
    Streams(const RecordRequest& request, Conversation& conversation)
        : request_(request), conversation_(conversation) {
        if (!request.input_file.empty()) {
            const Source readable(request.input_file);  // Throws the usual message if it cannot be opened.
            file_ = open_file(request.input_file, "rb");
        } else if (request.input == ProgramInput::FromConversation) {
            input_.emplace();
        }
        if (request.output == ProgramOutput::OnceItWaits || request.output == ProgramOutput::InConversation)
            output_.emplace();
    }

    Launch launch(std::vector<std::string> words, const Progress& progress) const {
        Launch launch{.arguments = std::move(words), .folder = request_.folder, .progress = &progress};
        launch.input = file_                                  ? descriptor_of(file_.get())
                       : input_                               ? input_->far_end()
                       : request_.input == ProgramInput::Ours ? our_input
                                                              : Launch::nothing;
        if (request_.output == ProgramOutput::Hidden) return launch;
        launch.errors = output_ ? output_->far_end() : our_errors;
        launch.output = request_.output == ProgramOutput::Shown ? our_output : launch.errors;
        return launch;
    }

    void pass_text() {
        if (output_) conversation_.print(output_->receive());
        if (request_.output == ProgramOutput::OnceItWaits && conversation_.has_waited()) {
            std::cerr << conversation_.take_printed();
        }
        if (!input_) return;
        const bool is_last = conversation_.input_ended();
        unsent_ += conversation_.take_typed();
        unsent_.erase(0, input_->send(unsent_));
        if (is_last && unsent_.empty()) input_.reset();
    }

private:
    const RecordRequest& request_;
    Conversation& conversation_;
    OwnedFile file_;
    std::optional<Pipe<Towards::Child>> input_;
    std::optional<Pipe<Towards::Parent>> output_;
    std::string unsent_;
};

/// Nothing if the program has begun, or never will.
std::optional<Stop> await_build(const Process& process, const std::filesystem::path& started,
                                const Conversation& conversation, Progress& progress) {
    const Clock::time_point deadline = Clock::now() + std::chrono::minutes(2);
    while (!started.empty() && !std::filesystem::exists(started) &&
           !process.wait(std::chrono::milliseconds(2))) {
        if (conversation.interrupts() > 0) return Stop::Interrupt;
        if (Clock::now() > deadline) return Stop::EndlessBuild;
        progress.advance(0);
    }
    return std::nullopt;
}

Stop watch(const Process& process, Streams& streams, const RecordRequest& request, Conversation& conversation,
           Progress& progress) {
    const double limit = request.timeout_seconds.value_or(default_timeout_seconds);
    const bool waiting_is_free = request.is_attended && !request.timeout_seconds;
    const Clock::time_point start = Clock::now();
    Clock::time_point last_work = start;
    const double building = process.processor_seconds();
    double work = 0;
    for (bool was_interrupted = false; !process.wait(std::chrono::milliseconds(5));) {
        const Clock::time_point now = Clock::now();
        if (const double total = process.processor_seconds() - building; total > work + 0.002)
            std::tie(work, last_work) = std::pair(total, now);
        if (now - last_work > idle_time) conversation.note_waiting();
        streams.pass_text();

        if (conversation.interrupts() > 1) return Stop::Interrupt;
        if (conversation.interrupts() == 1 && !std::exchange(was_interrupted, true)) process.interrupt();
        const double used = waiting_is_free ? work : std::chrono::duration<double>(now - start).count();
        if (used >= limit) return Stop::Timeout;
        if (request.memory_limit && process.resident_bytes() > *request.memory_limit) return Stop::Memory;
        progress.advance(used / limit / 2);
    }
    return Stop::ByItself;
}

/// Keeps a conversation's "running" true for as long as it lives.
class Running {
public:
    explicit Running(Conversation& conversation) : conversation_(conversation) {
        conversation.set_running(true);
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { conversation_.set_running(false); }

private:
    Conversation& conversation_;
};

}  // namespace

std::pair<Stop, ProcessExit> run_watched(std::vector<std::string> words, const RecordRequest& request,
                                         const std::filesystem::path& started, Progress& progress) {
    Conversation unheard;
    Conversation& conversation = request.conversation ? *request.conversation : unheard;
    Streams streams(request, conversation);
    const KeptTerminal terminal(request.input == ProgramInput::Ours);
    const Running running(conversation);
    Process process(streams.launch(std::move(words), progress));
    const std::optional<Stop> early = await_build(process, started, conversation, progress);
    const Stop stop = early ? *early : watch(process, streams, request, conversation, progress);
    const ProcessExit exit = process.stop();
    streams.pass_text();
    return {stop, exit};
}

}  // namespace fillscope::capture
