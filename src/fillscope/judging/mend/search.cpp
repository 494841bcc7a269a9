#include "fillscope/judging/mend/search.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "fillscope/base/files.hpp"
#include "fillscope/base/hash.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/choice.hpp"
#include "fillscope/judging/mend/candidates.hpp"
#include "fillscope/judging/mend/description.hpp"
#include "fillscope/judging/on_cores.hpp"

namespace fillscope::judging {
namespace {

using tasks::Trial;

constexpr std::size_t longest_mended_text = 100'000;
constexpr std::size_t most_screening_cells = 100;

/// Hands out edited texts in order, and keeps the earliest that passed. Any thread may use it.
class Search {
public:
    Search(const Patient& patient, const Verdict& verdict, std::string text)
        : patient_(patient),
          task_(patient.exam.task()),
          deadline_(seconds_from_now(mending_time * task_.seconds)),
          text_(std::move(text)),
          edits_(candidate_edits(text_, patient.program.is_python(), verdict, patient.trace)),
          screen_(verdict.counterexample->calls) {
        std::ranges::copy(probes_among(patient.exam.trials()), std::back_inserter(screen_));
        // Many edits loop for ever, and each is given little more than the program itself takes.
        const Deadline start = seconds_from_now(0);
        Caller(patient.runner, patient.program, task_, patient.target)
            .first_miss(patient.exam.trials().first(1), {task_.seconds / 10});
        screening_seconds_ =
            std::clamp(4 * std::chrono::duration<double>(seconds_from_now(0) - start).count(),
                       task_.seconds / 80, task_.seconds / 10);
    }

    void work(Runner& runner) {
        try {
            while (const auto next = next_text()) {
                if (!passes(runner, next->second)) continue;
                const std::scoped_lock lock(mutex_);
                if (!best_ || next->first < best_->first) best_ = next;
            }
        } catch (const OutOfTime&) {
            has_run_out_ = true;
        }
    }

    std::optional<Mend> mend() const {
        return best_ ? std::optional(mend_between(patient_.program.text, text_, best_->second))
                     : std::nullopt;
    }

    std::string why_none() const {
        return fmt::format(
            "None of {}{} mends it, so it may need more than one.", counted(std::ssize(tried_), "small edit"),
            has_run_out_ ? fmt::format(" that were tried in {:g} s", mending_time * task_.seconds) : "");
    }

private:
    using Numbered = std::pair<std::size_t, std::string>;

    std::optional<Numbered> next_text() {
        const std::scoped_lock lock(mutex_);
        for (; !best_ && next_ < edits_.size(); ++next_) {
            const Edit& edit = edits_[next_];
            std::string text = std::string(text_).replace(edit.from, edit.to - edit.from, edit.text);
            if (tried_.insert(hash_of(text)).second) return Numbered{next_++, std::move(text)};
        }
        return std::nullopt;
    }

    /// A few boards turn away nearly every edit, and one that turns an edit away later joins them.
    bool passes(Runner& runner, const std::string& text) {
        Target target = patient_.target;
        target.text = text;
        target.is_edited = true;
        Caller caller(runner, patient_.program, task_, std::move(target));
        if (caller.first_miss(*screen(), {screening_seconds_, deadline_})) return false;
        const auto miss = caller.first_miss(patient_.exam.trials(), {task_.seconds / 4, deadline_});
        if (!miss) return true;
        const Trial& telling = patient_.exam.trials()[miss->index];
        const std::scoped_lock lock(mutex_);
        if (telling.input.grid.size().area() <= most_screening_cells) {
            screen_.push_back(telling);
            shared_screen_.reset();
        }
        return false;
    }

    std::shared_ptr<const std::vector<Trial>> screen() {
        const std::scoped_lock lock(mutex_);
        if (!shared_screen_) shared_screen_ = std::make_shared<std::vector<Trial>>(screen_);
        return shared_screen_;
    }

    const Patient& patient_;
    const tasks::Task& task_;
    const Deadline deadline_;
    const std::string text_;
    const std::vector<Edit> edits_;
    double screening_seconds_ = 0;
    std::atomic<bool> has_run_out_ = false;

    std::mutex mutex_;
    std::vector<Trial> screen_;
    std::shared_ptr<const std::vector<Trial>> shared_screen_;
    std::size_t next_ = 0;
    std::unordered_set<std::uint64_t> tried_;
    std::optional<Numbered> best_;
};

}  // namespace

void search_for_mend(const Patient& patient, Verdict& verdict) {
    const std::string& text = patient.target.text;
    if (patient.program.language->is_compiled) {
        verdict.why_no_mend = "No edit was tried, since each would have to be compiled.";
        return;
    }
    if (text.size() > longest_mended_text) {
        verdict.why_no_mend = "No edit was tried, since the file has more than 100,000 bytes.";
        return;
    }
    Search search(patient, verdict, text.ends_with('\n') ? text : text + '\n');
    on_cores(patient.cores, [&](unsigned number) {
        Runner another(patient.runner.workshop(), *patient.program.language, patient.program.file);
        search.work(number == 0 ? patient.runner : another);
    });
    verdict.mend = search.mend();
    if (!verdict.mend) {
        verdict.why_no_mend = search.why_none();
    } else if (read_file(patient.program.file, 16 << 20).find("\r\n") != std::string::npos) {
        verdict.mend->source = replaced(verdict.mend->source, "\n", "\r\n");
    }
}

}  // namespace fillscope::judging
