// Holds the state, does the commands that update() returns, and posts what comes of them as actions.
#pragma once

#include <list>

#include "app/runner/host.hpp"
#include "app/update.hpp"
#include "fillscope/system/threads.hpp"

namespace fillscope::app {

class Runner {
public:
    explicit Runner(Host& host) : host_(host), state_(opening_state(host.surroundings())) {}
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;
    ~Runner() { end_jobs(); }

    const State& state() const { return state_; }

    /// It never waits.
    void apply(const Action& action);
    /// Takes in news of jobs and files, and says whether there was any. A job that has only just begun gets
    /// until the end of `moment`, so that small work is done within the frame and nothing flickers.
    bool poll(std::chrono::milliseconds moment = {});
    /// Waits for every job, a program that waits for input included.
    void settle();
    /// For an end that cannot ask or wait: stops programs, finishes small files and rescues unsaved edits.
    void abandon();

private:
    struct Running {
        JobId id;
        Purpose purpose;
        bool awaited = false;
        bool is_cancelled = false;
        Progress progress{give_way};
        std::shared_ptr<Conversation> conversation;
        JobOver over;  ///< Once the thread has ended.
        std::optional<Thread> thread;

        void cancel() {
            is_cancelled = true;
            progress.cancel();
        }
    };

    void execute(const command::Start& command);
    void execute(const command::Cancel& command);
    void execute(const command::Type& command);
    void execute(const command::EndInput& command);
    void execute(const command::Interrupt& command);
    void execute(const command::Copy& command) { host_.copy(command.text); }
    void execute(const command::LogBug& command) { host_.log(command.text); }

    Running* find(JobId id);
    bool look_at_files();
    bool hear_from(Running& running);
    void end_jobs();

    Host& host_;
    State state_;
    /// With those that were cancelled, until their threads end.
    std::list<Running> running_;
};

}  // namespace fillscope::app
