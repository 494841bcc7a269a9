#include "fillscope/judging/run/caller.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/tasks/answers.hpp"

namespace fillscope::judging {
namespace {

using tasks::Miss;
using tasks::Reply;
using tasks::Trial;

/// On fewer cells than this, no fill that ends could overflow.
constexpr std::size_t fewest_cells_to_overflow = 64;
/// The same for a stack that cannot be made larger, which holds at least twice as many calls.
constexpr std::size_t fewest_cells_to_excuse = 256;
constexpr std::size_t spare_frames = 1000, frames_a_cell = 10;
constexpr std::size_t most_cells_at_once = 6000;
/// In limits for one call. The first run of a top level may import a large library.
constexpr double loading_time = 2.5;

/// Few at first, since most faults show early and one call alone says which input stopped it.
std::size_t batch_size(std::span<const Trial> trials, std::size_t first) {
    std::size_t count = 1, cells = trials[first].input.grid.size().area();
    for (; count < first / 8 && first + count < trials.size() && cells < most_cells_at_once; ++count)
        cells += trials[first + count].input.grid.size().area();
    return count;
}

}  // namespace

Deadline seconds_from_now(double seconds) {
    return std::chrono::steady_clock::now() +
           std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

Reply reply_to(const Trouble& trouble) {
    return {.kind = trouble.kind == Trouble::Kind::Stopped ? Reply::Kind::Stopped : Reply::Kind::Failed,
            .trouble = trouble.deed,
            .line = trouble.line};
}

Caller::Caller(Runner& runner, const Program& program, const tasks::Task& task, Target target)
    : runner_(runner), program_(program), task_(task), target_(std::move(target)) {}

std::optional<Trouble> Caller::load() {
    const std::filesystem::path file = absolute_path(program_.file), scratch = runner_.scratch();
    const auto grid = std::ranges::find(task_.arguments, tasks::Argument::Grid) - task_.arguments.begin();
    const nlohmann::json load{
        {"text", target_.text},
        {"path", (target_.is_edited ? scratch / file.filename() : file).string()},
        {"folder", file.parent_path().string()},
        {"scratch", scratch.string()},
        {"setting", nlohmann::json::parse(program_.setting)},
        {"callee", target_.function.callee},
        {"in_place", task_.comparison == tasks::Comparison::Grid ? grid : -1},
        {"deep", is_deep_ ? spare_frames + frames_a_cell * task_.boards.largest.area() : 0},
        {"seed", runner_.workshop().seed()}};
    const std::string request =
        nlohmann::json{{"load", load}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    auto trouble =
        runner_.ask(request, target_.is_edited ? task_.seconds / 2 : loading_time * task_.seconds).trouble;
    is_fresh_ = !trouble;
    return trouble;
}

std::string Caller::calls_request(std::span<const Trial> trials) const {
    std::string request;
    for (const Trial& trial : trials)
        request.append(request.empty() ? R"({"calls":[)" : ",")
            .append(arguments_json(task_, trial.input, target_.spelling));
    return request += "]}";
}

Reply Caller::reply_in(const std::string& line) const {
    if (line.starts_with('?')) {
        const std::string shown = tasks::text_in(line.substr(1)).value_or("");
        return {.answer = shown == "undefined" ? "null" : json_string(shown), .shown = shown};
    }
    static const std::map<std::string, std::string> in_python{
        {"true", "True"}, {"false", "False"}, {"null", "None"}};
    return {.answer = tasks::well_formed(line),
            .shown = program_.is_python() && in_python.contains(line) ? in_python.at(line) : ""};
}

std::optional<Miss> Caller::call_each(std::span<const Trial> trials, Limits limits, const Accept& accept) {
    std::size_t singly_from = trials.size();
    is_deep_ = false;
    for (std::size_t index = 0; index < trials.size();) {
        if (std::chrono::steady_clock::now() > limits.deadline) throw OutOfTime{index};
        if (index == 0) skipped_ = 0;
        if (index == 0 && !is_fresh_) {
            auto trouble = load();
            // Some top levels can run only once in a process or a folder.
            if (trouble && !target_.is_edited) {
                runner_.restart();
                trouble = load();
            }
            if (trouble) return Miss{0, reply_to(*trouble)};
        }
        is_fresh_ = false;
        const std::size_t count = index < singly_from ? batch_size(trials, index) : 1;
        Response response = runner_.ask(calls_request(trials.subspan(index, count)), limits.seconds);
        for (const std::string& line :
             std::span(response.lines).first(std::min(count, response.lines.size()))) {
            if (!accept(index, line)) return Miss{index, reply_in(line)};
            ++index;
        }
        if (!response.trouble) continue;

        Trouble& trouble = *response.trouble;
        if (task_.reads_input() && trouble.kind == Trouble::Kind::Waited)
            trouble.deed = "asked for more input than there is";
        const Size size = trials[std::min(index, trials.size() - 1)].input.grid.size();
        const bool may_be_too_deep =
            size.area() >= fewest_cells_to_overflow &&
            (trouble.kind == Trouble::Kind::Overflowed || trouble.kind == Trouble::Kind::Capped);
        if (trouble.ends_process() && count > 1) {
            singly_from = std::exchange(index, 0);
        } else if (may_be_too_deep && !is_deep_) {
            is_deep_ = true;
            overflowed_on_ = overflowed_on_.value_or(size);
            index = 0;
        } else if (size.area() >= fewest_cells_to_excuse && trouble.kind == Trouble::Kind::Capped &&
                   !trials[index].expected.empty()) {
            if (load()) return Miss{index, reply_to(trouble)};
            ++index;
            ++skipped_;
        } else {
            return Miss{std::min(index, trials.size() - 1), reply_to(trouble)};
        }
    }
    return std::nullopt;
}

std::optional<Miss> Caller::first_miss(std::span<const Trial> trials, Limits limits) {
    return call_each(trials, limits, [&](std::size_t index, const std::string& answer) {
        return agree(task_, trials[index].expected, answer);
    });
}

}  // namespace fillscope::judging
