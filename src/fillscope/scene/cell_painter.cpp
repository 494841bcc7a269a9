#include "fillscope/scene/cell_painter.hpp"

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"
#include "fillscope/scene/glyphs.hpp"

namespace fillscope {

Rect tile_within(const Rect& cell) {
    const float gap = std::max(1.0F, std::round(cell.width() / 18));
    return {cell.left + std::floor(gap / 2), cell.top + std::floor(gap / 2), cell.right - std::ceil(gap / 2),
            cell.bottom - std::ceil(gap / 2)};
}

CellPainter::CellPainter(const Replay& replay, const Survey& survey, const BoardStyle& style,
                         bool tint_waiting)
    : replay_(replay),
      fills_(survey.fills),
      style_(style),
      palette_(*style.palette),
      round_(fills_.round_at(replay.position().event)),
      now_(replay.position().event),
      tint_waiting_(tint_waiting),
      cells_id_(replay.header().layer_with(LayerRole::Cells).value_or(0)),
      cells_(replay.layer_with(LayerRole::Cells)),
      marks_(replay.layer_with(LayerRole::Marks)),
      numbers_(replay.layer_with(LayerRole::Mines)),
      open_(replay.layer_with(LayerRole::Open)),
      flags_(replay.layer_with(LayerRole::Flags)),
      status_(game_tally(replay, survey).value_or(GameTally{}).status()) {
    for (std::size_t id = 0; id < replay.header().layers.size(); ++id) {
        if (replay.header().layers[id].role == LayerRole::Visited)
            visited_.push_back(static_cast<LayerId>(id));
    }
}

const BlockLook& CellPainter::look_of(Value value) {
    const auto work_out = [&] {
        const Label* label = replay_.header().layers[cells_id_].label(value);
        return block_look(palette_, label != nullptr ? label->style : "",
                          replay_.trace().symbol(cells_id_, value));
    };
    if (const auto index = static_cast<std::uint32_t>(value); index < small_looks_.size()) {
        std::optional<BlockLook>& look = small_looks_[index];
        return look ? *look : look.emplace(work_out());
    }
    const auto known = other_looks_.find(value);
    return known != other_looks_.end() ? known->second : other_looks_[value] = work_out();
}

Value CellPainter::mark_of(Point at) const {
    if (marks_ != nullptr) return marks_->contains(at) ? (*marks_)[at] : mark::unvisited;
    const auto changed = [at](const LayerState& layer) {
        return layer.contains(at) && layer[at] != layer.initial(at);
    };
    const bool visited =
        std::ranges::any_of(visited_, [&](LayerId id) { return changed(replay_.layer(id)); });
    const bool is_taken = replay_.header().has_frames && fill_of(at) != FillMap::none;
    return visited || is_taken || (cells_ != nullptr && changed(*cells_)) ? mark::same : mark::unvisited;
}

std::uint32_t CellPainter::fill_of(Point at) const {
    const std::uint32_t fill = fills_.latest(at, now_);
    return fill >= round_.first_fill && !fills_.is_freed(fill, now_) ? fill : FillMap::none;
}

Colour CellPainter::tinted(Colour base, Point at, float strength) const {
    const Overlays& overlays = style_.overlays;
    const std::uint32_t fill =
        overlays.order || overlays.depth || tint_waiting_ ? fill_of(at) : FillMap::none;
    if (fill != FillMap::none && (overlays.order || overlays.depth)) {
        const float heat = overlays.depth ? static_cast<float>(fills_[fill].depth) /
                                                static_cast<float>(std::max(1, replay_.trace().deepest()))
                                          : static_cast<float>(fill - round_.first_fill) /
                                                static_cast<float>(std::max(1U, round_.fills));
        base = mix(palette_.heat_low, palette_.heat_high, std::min(heat, 1.0F));
    } else if (fill != FillMap::none && fills_[fill].until > now_) {
        base = mix(base, palette_.accent, strength);
    }
    if (style_.lit) {
        const std::uint32_t lit = fills_.latest(at, style_.lit->to);
        if (lit != FillMap::none && fills_[lit].from > style_.lit->from)
            base = mix(base, palette_.back, strength * 0.8F + 0.15F);
    }
    return base;
}

Colour CellPainter::tile_of(Point at) const {
    const Value marked = style_.overlays.marks ? mark_of(at) : mark::unvisited;
    const Colour marked_tile = marked == mark::same ? palette_.same_tile : palette_.different_tile;
    if (numbers_ == nullptr) return marked > 0 ? marked_tile : palette_.tile;

    const MinePalette& field = mine_palette();
    if (!is_set(open_, at)) return marked > 0 ? mix(field.closed, palette_.different, 0.3F) : field.closed;
    if (numbers_->contains(at) && (*numbers_)[at] == mine_number) return field.exploded;
    return marked > 0 ? mix(field.open, marked == mark::same ? palette_.filled : palette_.different, 0.3F)
                      : field.open;
}

Colour CellPainter::colour_of(Point at) {
    Colour colour = tile_of(at);
    if (numbers_ != nullptr && numbers_->contains(at)) {
        const Value number = (*numbers_)[at];
        const bool shows_mines = style_.reveal_mines || status_ == GameStatus::Lost;
        if (is_set(open_, at) && number >= 1 && number <= 8)
            colour = mix(colour, mine_palette().numbers[static_cast<std::size_t>(number - 1)], 0.6F);
        if (number == mine_number && shows_mines && !is_set(open_, at)) colour = mine_palette().mine;
        if (is_set(flags_, at)) colour = mine_palette().flag;
    } else if (cells_ != nullptr && cells_->contains(at)) {
        const BlockLook& look = look_of((*cells_)[at]);
        const Value marked = style_.overlays.marks ? mark_of(at) : mark::unvisited;
        const Colour block = look.glyph == Glyph::None || look.colour.a == 0 ? palette_.tile : look.colour;
        if (look.glyph == Glyph::Pixel) {
            colour = marked == mark::same ? mix(block, palette_.filled, 0.65F) : block;
        } else {
            colour = marked == mark::same ? palette_.filled
                                          : mix(colour, block, style_.overlays.marks ? 0.3F : 0.8F);
        }
    }
    return tinted(colour, at, 0.85F);
}

void CellPainter::add_value(Scene& scene, Value value, Vec2 centre, float cell) {
    const BlockLook& look = look_of(value);
    add_block(scene, look, look.glyph == Glyph::Symbol ? replay_.trace().symbol(cells_id_, value) : "",
              centre, cell, palette_);
}

void CellPainter::add_minefield_cell(Scene& scene, Point at, Vec2 centre, float cell) const {
    const Value number = (*numbers_)[at];
    const bool is_mine = number == mine_number;
    const bool lost = status_ == GameStatus::Lost;
    if (!is_set(open_, at) && (is_set(flags_, at) || (is_mine && status_ == GameStatus::Won))) {
        add_flag(scene, centre, cell);
        if (lost && !is_mine) add_cross(scene, centre, 0.3F * cell, palette_.accent);
    } else if (is_mine && (is_set(open_, at) || lost || style_.reveal_mines)) {
        add_mine(scene, centre, cell);
    } else if (is_set(open_, at) && number >= 1 && number <= 8) {
        scene.emplace_back(shape::Text{
            centre, std::to_string(number), std::max(0.44F * cell, std::min(0.8F * cell, 13.0F)),
            mine_palette().numbers[static_cast<std::size_t>(number - 1)], Font::Bold, Align::Centre});
    }
}

std::string CellPainter::mark_badge(Point at) const {
    if (marks_ != nullptr) return std::to_string(mark_of(at));
    for (const LayerId id : visited_) {
        const LayerState& layer = replay_.layer(id);
        if (!layer.contains(at) || layer[at] == layer.initial(at)) continue;
        const std::string symbol = replay_.trace().symbol(id, layer[at]);
        return lowercase(symbol) == "true" ? "✓" : printable(shortened(symbol, 4));
    }
    return "";
}

void CellPainter::add_badges(Scene& scene, Point at, Rect rect, float scale) const {
    constexpr float smallest_with_badges = 27;
    if (rect.width() < smallest_with_badges * scale || at.y < replay_.header().hidden_rows) return;
    const Rect tile = tile_within(rect);
    const float size = std::clamp(0.24F * tile.width(), 9 * scale, 17 * scale);
    const Palette& on_tile = numbers_ != nullptr ? palette_for(Theme::Dark) : palette_;
    const auto add_badge = [&](const std::string& text, Align side, bool at_top, Colour plate, Colour ink) {
        const float width = mono_advance * size * static_cast<float>(display_width(text)) + 0.4F * size;
        if (text.empty() || width > tile.width()) return;
        const float left = side == Align::Left ? tile.left + scale : tile.right - scale - width;
        const float top = at_top ? tile.top + scale : tile.bottom - scale - 1.15F * size;
        const Rect badge{left, top, left + width, top + 1.15F * size};
        if (plate.a > 0) scene.emplace_back(shape::Box{badge, plate, 0.3F * size});
        // With no plate to stand on, it goes further into the corner, clear of the block.
        const Vec2 centre = badge.centre() + (plate.a > 0 ? Vec2{} : Vec2{0.12F, 0.18F} * size);
        scene.emplace_back(shape::Text{centre, text, size, ink, Font::Mono, Align::Centre});
    };

    const Overlays& overlays = style_.overlays;
    if (overlays.marks) {
        const Value marked = mark_of(at);
        const Colour plate = marked == mark::same ? on_tile.filled : on_tile.different;
        const Colour unvisited = numbers_ != nullptr ? on_tile.text.faded(0.7F) : on_tile.faint_text;
        add_badge(mark_badge(at), Align::Right, false, marked > 0 ? plate : Colour{},
                  marked > 0 ? text_on(plate) : unvisited);
    }
    const std::uint32_t fill = overlays.order || overlays.depth ? fill_of(at) : FillMap::none;
    if (fill == FillMap::none) return;
    const Colour plate = on_tile.panel.faded(0.85F);
    if (overlays.order)
        add_badge(std::to_string(fill - round_.first_fill + 1), Align::Left, true, plate, on_tile.text);
    if (overlays.depth)
        add_badge(std::to_string(fills_[fill].depth), Align::Left, false, plate, on_tile.accent_text);
}

void CellPainter::add_cell(Scene& scene, Point at, Rect rect) {
    const float cell = rect.width();
    const Rect tile = tile_within(rect);
    const bool hidden_row = at.y < replay_.header().hidden_rows;
    scene.emplace_back(shape::Box{tile, tinted(tile_of(at), at, 0.35F).faded(hidden_row ? 0.35F : 1),
                                  cell >= 20 ? cell / 9 : 0});

    if (numbers_ != nullptr && numbers_->contains(at)) {
        add_minefield_cell(scene, at, tile.centre(), cell);
    } else if (cells_ != nullptr && cells_->contains(at)) {
        const std::optional<Event>& event = replay_.event();
        const bool on_its_way = style_.motion < 1 && event && event->kind == EventKind::Write &&
                                event->subject == cells_id_ && event->cell == at;
        if (!on_its_way) add_value(scene, (*cells_)[at], tile.centre(), cell);
    }
}

}  // namespace fillscope
