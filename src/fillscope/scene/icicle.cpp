#include "fillscope/scene/icicle.hpp"

#include <cmath>

#include "fillscope/replay/stepping.hpp"

namespace fillscope {
namespace {

constexpr std::uint32_t most_bars = 3000;
constexpr EventIndex most_events_for_bars = 300'000;
constexpr float dimmed = 0.36F;

}  // namespace

StepRange StepRange::within(Step steps) const {
    const double whole = std::max<Step>(steps, 1);
    const double kept = std::clamp(span(), std::min(8.0, whole), whole);
    const double from = std::clamp(first, 0.0, whole - kept);
    return {from, from + kept};
}

StepRange StepRange::zoomed(double factor, double about) const {
    factor = std::min(factor, span() / 8);
    return {about - (about - first) / factor, about + (last - about) / factor};
}

Icicle::Icicle(const Trace& trace, StepRange range, Rect area, float scale)
    : trace_(&trace), range_(range), area_(area), scale_(scale) {
    const Position from = trace.at_step(static_cast<Step>(range.first));
    const Position to = trace.at_step(static_cast<Step>(std::ceil(range.last)));
    extent_ = trace.extent(from, to.event);
    depth_above_ = std::max(0, extent_.min_depth - 2);
    const float room = area.height() * (extent_.max_pending > 0 ? 0.3F : 1);
    row_height_ =
        std::min(12 * scale, room / static_cast<float>(std::max(1, extent_.max_depth - depth_above_)));
    has_bars_ = to.calls - from.calls <= most_bars && to.event - from.event <= most_events_for_bars &&
                row_height_ >= 0.5F;
    if (has_bars_) lay_out_bars(from, to);
    if (!has_bars_ || extent_.max_pending > 0) lay_out_columns();
}

void Icicle::lay_out_bars(Position from, const Position& to) {
    std::vector<std::size_t> open;
    const auto begin_bar = [&](int depth, Step step) {
        open.push_back(bars_.size());
        bars_.push_back({depth, step, 0, Outcome::Unfinished});
    };
    for (int depth = depth_above_ + 1; depth <= from.depth; ++depth)
        begin_bar(depth, trace_->before_call(from, depth).steps + 1);
    while (from.event < to.event) {
        const Event event = trace_->read(from);
        if (event.kind == EventKind::Call) begin_bar(from.depth, from.steps);
        if (event.kind != EventKind::Return) continue;
        bars_[open.back()].to = from.steps;
        bars_[open.back()].outcome = event.outcome;
        open.pop_back();
    }
    for (const std::size_t index : open) {
        const CallSpan call = call_at(*trace_, to, bars_[index].depth);
        bars_[index].to = call.end.steps + (call.end.depth >= call.depth ? 1 : 0);
        bars_[index].outcome = call.outcome;
    }
}

void Icicle::lay_out_columns() {
    const int count = std::max(1, static_cast<int>(area_.width() / (2 * scale_)));
    const auto position_of = [&](int column) {
        return trace_->at_step(static_cast<Step>(range_.first + range_.span() * column / count));
    };
    Position start = position_of(0);
    for (int column = 0; column < count; ++column) {
        const Position next = position_of(column + 1);
        Column made{start, trace_->extent(start, next.event == start.event ? next.event : next.event - 1),
                    Outcome::Filled};
        if (start.depth > 0) {
            const auto returned = trace_->after_return(start, start.depth);
            made.outcome = returned ? trace_->event_before(*returned).outcome : Outcome::Unfinished;
        }
        columns_.push_back(made);
        start = next;
    }
    int unfinished = trace_->extent(start, trace_->end().event).min_depth;
    for (std::size_t index = columns_.size(); index-- > 0;) {
        columns_[index].unfinished = unfinished = std::min(unfinished, columns_[index].extent.min_depth);
    }
}

double Icicle::step_at(float x) const {
    return range_.first + range_.span() * (x - area_.left) / std::max(1.0F, area_.width());
}

Step Icicle::nearest_step(float x) const {
    return static_cast<Step>(std::clamp<double>(std::round(step_at(x)), 0, trace_->steps()));
}

float Icicle::x_of(double step) const {
    return area_.left + static_cast<float>((step - range_.first) / range_.span()) * area_.width();
}

float Icicle::y_of(double depth) const {
    return area_.top + static_cast<float>(std::max(0.0, depth - depth_above_) * row_height_);
}

Rect Icicle::rect_of(int depth, double from, double to) const {
    const float left = x_of(std::clamp(from, range_.first, range_.last));
    return {left, y_of(depth - 1), std::max(left + 1, x_of(std::clamp(to, range_.first, range_.last))),
            y_of(depth)};
}

std::optional<CallSpan> Icicle::call_under(Vec2 pixel) const {
    if (!area_.contains(pixel)) return std::nullopt;
    const Position at = trace_->at_step(static_cast<Step>(std::max(0.0, step_at(pixel.x))));
    const double depth =
        depth_above_ + 1 + std::floor(static_cast<double>(pixel.y - area_.top) / row_height_);
    if (depth > at.depth) return std::nullopt;
    return call_at(*trace_, at, static_cast<int>(depth));
}

void Icicle::add_bars(Scene& scene, const Position& now, const Palette& palette) const {
    for (const Bar& bar : bars_) {
        Rect rect = rect_of(bar.depth, bar.from, bar.to);
        if (row_height_ >= 3) rect.bottom -= 1;
        const bool on_stack = bar.from <= now.steps && now.steps < bar.to;
        const Colour colour = on_stack ? palette.accent : palette.of(bar.outcome);
        scene.emplace_back(
            shape::Box{rect, bar.from > now.steps ? mix(palette.panel, colour, dimmed) : colour});
    }
}

void Icicle::add_columns(Scene& scene, const Position& now, const Palette& palette) const {
    const float width = area_.width() / static_cast<float>(columns_.size());
    const auto add_column = [&](std::size_t index, int stack_depth, bool to_come) {
        const Column& column = columns_[index];
        const float left = area_.left + width * static_cast<float>(index);
        const auto add_band = [&](int from, int to, Colour colour) {
            if (to > from)
                scene.emplace_back(
                    shape::Box{{left, y_of(from), left + width, std::max(y_of(to), y_of(from) + 1)}, colour});
        };
        const auto shown = [&](Colour colour) {
            return to_come ? mix(palette.panel, colour, dimmed) : colour;
        };
        const Colour body = palette.filled;
        add_band(stack_depth, column.unfinished, shown(palette.bad));
        add_band(std::max(stack_depth, column.unfinished), column.extent.min_depth, shown(body));
        add_band(column.extent.min_depth, column.extent.max_depth,
                 shown(mix(body, palette.of(column.outcome), 0.7F)));
        add_band(depth_above_, stack_depth, palette.accent);
    };

    // The frames that are open both now and in a column are those above the shallowest point in between.
    const auto split = static_cast<std::size_t>(
        std::ranges::upper_bound(columns_, now.event, {},
                                 [](const Column& column) { return column.start.event; }) -
        columns_.begin());
    int shared = split > 0 ? trace_->extent(columns_[split - 1].start, now.event).min_depth : 0;
    for (std::size_t index = split; index-- > 0;)
        add_column(index, shared = std::min(shared, columns_[index].extent.min_depth), false);
    shared = split < columns_.size() ? trace_->extent(now, columns_[split].start.event).min_depth : 0;
    for (std::size_t index = split; index < columns_.size(); ++index) {
        add_column(index, shared = std::min(shared, columns_[index].extent.min_depth), true);
    }
}

void Icicle::add_pending(Scene& scene, const Position& now, const Palette& palette) const {
    const float width = area_.width() / static_cast<float>(columns_.size());
    const float top = y_of(extent_.max_depth) + 2 * scale_;
    float left = area_.left;
    for (const Column& column : columns_) {
        const float share =
            static_cast<float>(column.extent.max_pending) / static_cast<float>(extent_.max_pending);
        const Colour colour =
            column.start.event > now.event ? mix(palette.panel, palette.filled, dimmed) : palette.filled;
        if (share > 0)
            scene.emplace_back(
                shape::Box{{left, top, left + width, top + share * (area_.bottom - top)}, colour});
        left += width;
    }
}

void Icicle::add_chart(Scene& scene, const Position& now, const Palette& palette) const {
    has_bars_ ? add_bars(scene, now, palette) : add_columns(scene, now, palette);
    if (extent_.max_pending > 0) add_pending(scene, now, palette);
}

void Icicle::add_outline(Scene& scene, const CallSpan& call, Colour colour) const {
    if (call.end.steps < range_.first || call.start.steps > range_.last) return;
    Rect rect = rect_of(call.depth, call.start.steps + 1, call.end.steps);
    rect.bottom = std::max(rect.bottom, rect.top + 2 * scale_);
    scene.emplace_back(shape::Box{rect, colour, 0, 1.5F * scale_});
}

void Icicle::add_marks(Scene& scene, const Selection& events, Colour colour) const {
    constexpr std::uint32_t most_marks = 300;
    const std::uint32_t first = events.count_before(trace_->at_step(static_cast<Step>(range_.first)).event);
    const std::uint32_t end = events.count_before(trace_->at_step(static_cast<Step>(range_.last)).event);
    for (std::uint32_t index = first; index < end; index += (end - first) / most_marks + 1) {
        const Position at = events.after(index);
        scene.emplace_back(shape::Disc{
            {x_of(at.steps + 0.5), std::min(y_of(at.depth - 0.5), area_.bottom)}, 3 * scale_, colour});
    }
}

}  // namespace fillscope
