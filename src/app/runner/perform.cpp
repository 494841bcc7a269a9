#include "app/runner/perform.hpp"

#include "app/links/link_format.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::app {
namespace {

Incoming incoming_board(BoardFile file) {
    return {setup_for(std::move(file.board)), std::move(file.note)};
}

/// Nothing if it is too long to edit or cannot be read. Running it then says why.
std::optional<std::string> bytes_of_code(const std::filesystem::path& path) {
    std::error_code ignored;
    try {
        if (std::filesystem::is_regular_file(path, ignored)) return read_file(path, longest_edited_text);
    } catch (const InputError&) {
    }
    return std::nullopt;
}

struct Examiner {
    const Recorded& recorded;
    Progress& progress;

    Selection operator()(const study::Select& study) const {
        return {recorded.trace, study.filter, &progress};
    }
    Explanation operator()(const study::Why& study) const {
        return explain(recorded.trace, recorded.survey, study.cell, &progress);
    }
    Difference operator()(const study::Contrast& study) const {
        return compare(recorded.trace, study.rival->trace, progress);
    }
    std::vector<Finding> operator()(study::Findings /*study*/) const {
        return diagnose(recorded.trace, progress);
    }
    std::vector<std::string> operator()(study::Facts /*study*/) const {
        return facts_of(recorded.trace, progress);
    }
    CallTree operator()(study::Tree /*study*/) const { return {recorded.trace, progress}; }
};

struct Performer {
    Host& host;
    Progress& progress;

    SharedRecorded operator()(const work::RecordFill& work) const {
        return record_setup(work.setup, progress);
    }
    SharedRecorded operator()(const work::RecordRival& work) const {
        return record_setup(work.setup, progress);
    }
    SharedRecorded operator()(const work::RunProgram& work) const {
        return adopt_trace(host.record(work, progress), progress);
    }
    std::optional<std::string> operator()(const work::ReadProgram& work) const {
        return lowercase(work.path.extension().string()) == ".ipynb" ? std::nullopt
                                                                     : bytes_of_code(work.path);
    }
    work::Judged operator()(const work::Judge& work) const {
        auto [verdict, trace] = host.judge(work, progress);
        return {std::make_shared<const judging::Verdict>(std::move(verdict)),
                trace ? adopt_trace(std::move(*trace), progress) : nullptr};
    }
    SharedRecorded operator()(const work::OpenPage& work) const {
        Source source("the lesson's trace", *work.trace);
        return adopt_trace(open_trace(source, progress), progress);
    }

    SharedRecorded operator()(const work::OpenRival& work) const {
        return adopt_trace(looks_like_program(work.path)
                               ? host.record({{}, {.program = work.path}, true, {}, ""}, progress)
                               : open_trace(work.path, progress),
                           progress);
    }

    Setup operator()(const work::MakeBoard& work) const {
        Setup setup = setup_for(random_blocks(work.size, work.seed, work.spread));
        const Point middle{work.size.width / 2, work.size.height / 2};
        if (setup.board->cells[middle] != empty_block) setup.options.at = middle;
        return setup;
    }

    work::Opened operator()(const work::Open& work) const {
        const auto bring = [&](const std::filesystem::path& path) { host.bring(path, progress); };
        bring(work.path);
        Source source(work.path);
        if (looks_like_trace(source)) {
            const SharedRecorded recorded = adopt_trace(open_trace(source, progress), progress);
            const bool cut_short = recorded->trace.header().cut_short;
            return Incoming{recorded,
                            cut_short ? "This trace is cut short. It opens up to its last whole event." : "",
                            work.step};
        }
        if (looks_like_lesson(source.peek(1 << 16)))
            return read_lesson(source.read_all(1 << 20), source.name(), work.reach, bring);
        return incoming_board(work.path == "-"
                                  ? read_board(source.read_all(std::size_t{1} << 28), source.name())
                                  : open_board(work.path));
    }

    Incoming operator()(const work::ReadPasted& work) const {
        return incoming_board(read_board(work.text, "the pasted text"));
    }
    FollowedLink operator()(const work::ReadLink& work) const { return follow_link(work.text, progress); }
    work::Chosen operator()(const work::AskForPath& work) const { return host.ask_for_path(work, progress); }

    work::Written operator()(const work::Write& work) const {
        work::Written written = write(work);
        if (written) host.deliver(work.path);
        return written;
    }

    work::Written write(const work::Write& work) const {
        if (const auto* code = std::get_if<work::CodeFile>(&work.what)) {
            const bool may_replace =
                code->expected ? bytes_of_code(work.path) == code->expected : work.may_replace;
            if (!may_replace && host.time_saved(work.path)) return std::nullopt;
            write_file(work.path, code->bytes);
            return "Saved " + work.path.string();
        }
        const auto* trace = std::get_if<work::TraceFile>(&work.what);
        check_output(work.path);
        if (trace != nullptr) export_format_of(work.path);
        if (!work.may_replace && host.time_saved(work.path)) return std::nullopt;
        if (trace != nullptr)
            return export_trace(trace->recorded->trace, work.path, trace->options, progress);
        write_file(work.path, board_file_text(*std::get<work::BoardFile>(work.what).board));
        return "Saved the board, as text, in " + work.path.string();
    }

    std::monostate operator()(const work::Remember& work) const {
        host.remember(work.before, work.after);
        return {};
    }

    std::monostate operator()(const work::KeepDrafts& work) const {
        host.keep_drafts(work.before, work.after);
        return {};
    }

    std::any operator()(const work::Examine& work) const {
        return std::visit(
            [&](const auto& study) {
                return std::any(Examiner{*work.recorded, progress}(study));
            },
            work.study);
    }
};

}  // namespace

JobOver perform(const Job& job, Host& host, Progress& progress) {
    try {
        progress.advance(0);
        const auto result_of = [&]<class Kind>(const Kind& work) {
            return std::any(static_cast<typename Kind::Result>(Performer{host, progress}(work)));
        };
        return {job.id, std::visit(result_of, job.work)};
    } catch (const std::exception& error) {
        return {job.id, {}, failure_of(error)};
    }
}

}  // namespace fillscope::app
