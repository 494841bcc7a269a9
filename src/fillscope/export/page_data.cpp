#include "fillscope/export/page_data.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "fillscope/analysis/guard.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/svg.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/scene/figure.hpp"
#include "fillscope/scene/frame_cards.hpp"

namespace fillscope {
namespace {

constexpr Size page_figure_size{660, 495};
constexpr std::size_t most_printed_bytes = 100'000;
constexpr int most_page_frames = 12, most_frames_with_variables = 3;

/// Texts that many steps share are kept once.
class TextPool {
public:
    int number_of(std::string text) {
        const auto [found, is_new] = numbers_.try_emplace(text, static_cast<int>(texts_.size()));
        if (is_new) texts_.push_back(std::move(text));
        return found->second;
    }
    const std::vector<std::string>& texts() const { return texts_; }

private:
    std::unordered_map<std::string, int> numbers_;
    std::vector<std::string> texts_;
};

/// A runaway recursion's path goes over the same few cells a thousand times.
void drop_retraced_end(shape::Line& line) {
    std::set<std::array<float, 4>> drawn;
    std::size_t needed = 0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Vec2 from = line.points[index - 1], to = line.points[index];
        if (drawn.insert({from.x, from.y, to.x, to.y}).second) needed = index;
    }
    line.points.resize(std::min(line.points.size(), needed + 1));
}

class StepWriter {
public:
    StepWriter(const Trace& trace, const ExportOptions& options, Progress& progress)
        : options_(options),
          figures_(trace,
                   {page_figure_size,
                    &palette_for(options.theme, options.colour_safe),
                    options.overlays,
                    options.listing,
                    {FigurePanel::Board},
                    Captions::LeftOut},
                   progress),
          replay_(figures_.replay()),
          values_(trace) {}

    nlohmann::json at(Step step) {
        Scene scene = figures_.at(step);
        const Trace& trace = replay_.trace();
        const Header& header = trace.header();
        const SiteId site = header.has_frames ? running_site(trace, replay_.position())
                            : replay_.event() ? current_site(trace, *replay_.event())
                                              : no_site;
        const std::size_t listing = header.has_frames ? header.listing_of(site) : options_.listing;
        return {{"step", step},
                {"says", pool_.number_of(narrate(replay_, options_.listing))},
                {"file", listing},
                {"line", header.line(site, listing)},
                {"depth", replay_.position().depth},
                {"scene", scene_changes(std::move(scene))},
                {"stack", header.has_frames ? program_stack() : fill_stack()}};
    }

    const std::vector<std::string>& texts() const { return pool_.texts(); }

private:
    /// A run of the last step's shapes is its start and its length, and a new shape is -1 and its text.
    std::vector<int> scene_changes(Scene scene) {
        std::vector<int> changes;
        auto next = last_scene_.begin();
        for (Shape& shape : scene) {
            if (auto* line = std::get_if<shape::Line>(&shape)) drop_retraced_end(*line);
            const auto found = std::find(next, last_scene_.end(), shape);
            if (found == last_scene_.end()) {
                changes.insert(changes.end(),
                               {-1, pool_.number_of(svg_element(shape, typesetter_, gradients_))});
                continue;
            }
            if (found != next || changes.empty() || changes[changes.size() - 2] < 0)
                changes.insert(changes.end(), {static_cast<int>(found - last_scene_.begin()), 0});
            ++changes.back();
            next = found + 1;
        }
        last_scene_ = std::move(scene);
        return changes;
    }

    int frame_text(const std::string& call, const std::string& place,
                   const std::vector<std::string>& variables = {}) {
        return pool_.number_of(fmt::format("{}\n{}{}{}", call, place, variables.empty() ? "" : "\n",
                                           fmt::join(variables, "\n")));
    }

    int more_frames(std::int64_t count) { return frame_text("… " + counted(count, "more frame"), ""); }

    /// Innermost first.
    std::vector<int> program_stack() {
        const Trace& trace = replay_.trace();
        const std::vector<ProgramFrame> all = program_frames(trace, replay_.position());
        std::vector<int> texts;
        for (auto level = std::ssize(all) - 1; level >= 0; --level) {
            // The outermost call often holds the variables that the others share.
            if (level > 1 && std::ssize(texts) == most_page_frames)
                texts.push_back(more_frames(std::exchange(level, 1) - 1));
            const ProgramFrame& frame = all[static_cast<std::size_t>(level)];
            const bool is_open = level <= 1 || std::ssize(texts) < most_frames_with_variables;
            texts.push_back(frame_text(invocation_text(trace, frame.id),
                                       frame.site == no_site ? "" : line_name(trace.header(), frame.site),
                                       is_open ? variable_lines(values_, frame.id, replay_.position().event)
                                               : std::vector<std::string>{}));
        }
        return texts;
    }

    std::vector<int> fill_stack() {
        const int depth = replay_.position().depth;
        std::vector<int> texts;
        for (const Frame& frame : frames(replay_.trace(), replay_.position(), depth, most_page_frames)) {
            const int line = replay_.header().line(frame.site, options_.listing);
            texts.push_back(frame_text(call_text(replay_.trace(), frame.start),
                                       line > 0 ? fmt::format("line {}", line) : ""));
        }
        if (depth > most_page_frames) texts.push_back(more_frames(depth - most_page_frames));
        return texts;
    }

    const ExportOptions& options_;
    Figures figures_;
    const Replay& replay_;
    Values values_;
    Typesetter typesetter_;
    TextPool pool_;
    Scene last_scene_;
    int gradients_ = 0;
};

nlohmann::json printed_pieces(const Trace& trace) {
    nlohmann::json pieces = nlohmann::json::array();
    std::size_t room = most_printed_bytes;
    trace.for_each([&](const Event& event, const Position& after) {
        if (event.kind != EventKind::Output || room == 0) return;
        std::string text(trace.text(event.text).substr(0, room));
        room -= text.size();
        pieces.push_back({step_showing(trace, after), room > 0 ? text : text + "\n… The rest is left out."});
    });
    return pieces;
}

}  // namespace

std::string page_data(const Trace& trace, std::span<const Step> steps, const ExportOptions& options,
                      Progress& progress) {
    nlohmann::json data{{"size", {page_figure_size.width, page_figure_size.height}},
                        {"last", trace.steps()},
                        {"printed", printed_pieces(trace)},
                        {"files", nlohmann::json::array()}};
    for (const Listing& listing : trace.header().listings)
        data["files"].push_back({{"name", listing.file}, {"lines", listing.lines}});
    StepWriter writer(trace, options, progress);
    for (const Step step : steps) {
        data["steps"].push_back(writer.at(step));
        progress.advance(static_cast<double>(data["steps"].size()) / static_cast<double>(steps.size()));
    }
    data["texts"] = writer.texts();
    return data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace fillscope
