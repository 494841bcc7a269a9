#include "trace/samples.hpp"

#include "fillscope/board/generate.hpp"
#include "fillscope/trace/checked_builder.hpp"

namespace fillscope::test {
namespace {

class RandomTrace {
public:
    explicit RandomTrace(Seed seed) : random_(seed), builder_(header()) {}

    Trace make(int count, std::vector<Event>* given) && {
        for (int index = 0; index < count; ++index) {
            const Event event = index < layers ? reset(index) : next(index < count / 2);
            builder_.add(event);
            if (given != nullptr) given->push_back(event);
        }
        return std::move(builder_).finish();
    }

private:
    static constexpr int layers = 3, lines = 6;

    static Header header() {
        Header made{
            .title = "random \"%s\" \x1b[31m 塗る",
            .layers = {{"grid", LayerRole::Cells}, {"seen", LayerRole::Visited}, {"o", LayerRole::Open}},
            .functions = {{"down", 1}, {"塗る", 4}},
            .listings = {{"python", "random.py", std::vector<std::string>(lines, "pass")}}};
        for (int line = 1; line <= lines; ++line) made.sites.push_back({{line}});
        return made;
    }

    Value value() { return random_.chance(10) ? text_value(text()) : random_.below(4) - 1; }
    TextId text() { return builder_.intern("text\n" + std::to_string(random_.below(9))); }
    std::uint16_t below(int bound) { return static_cast<std::uint16_t>(random_.below(bound)); }

    Event reset(int layer) {
        if (contents_.empty() || random_.chance(60)) {
            Grid<Value> grid({1 + random_.below(6), 1 + random_.below(6)});
            for (Value& cell : grid.values()) cell = value();
            contents_.push_back(random_.chance(50) ? builder_.keep(grid)
                                                   : builder_.keep(grid.size(), value()));
        } else {
            contents_.push_back(contents_[below(static_cast<int>(contents_.size()))]);
        }
        return {.kind = EventKind::Reset, .subject = static_cast<LayerId>(layer), .value = contents_.back()};
    }

    Event next(bool descending) {
        using enum EventKind;
        const int roll = random_.below(100);
        const SiteId site = below(lines + 1);
        const Point cell = random_.chance(2) ? Point{-max_coordinate, max_coordinate}
                                             : Point{random_.below(8) - 1, random_.below(8) - 1};
        const auto outcome = static_cast<Outcome>(1 + random_.below(3));
        if (roll < 45 && builder_.depth() > 0 && random_.chance(descending ? 40 : 60))
            return {.kind = Return, .outcome = outcome, .site = site, .text = text()};
        if (roll < 45) return {.kind = Call, .subject = below(2), .site = site, .cell = cell, .text = text()};
        if (roll < 70) return {Write, outcome, below(layers), site, cell, value()};
        if (roll < 78) return {Read, outcome, below(layers), site, cell, value()};
        if (roll < 82) return {.kind = Line, .site = site};
        if (roll < 85) return {.kind = Output, .text = text()};
        if (roll < 87) return {.kind = Phase, .cell = cell, .value = random_.below(2), .text = text()};
        if (roll < 90) return reset(random_.below(layers));
        const bool pops = pending_ > 0 && random_.chance(45);
        pending_ += pops ? -1 : 1;
        return {.kind = pops ? Pop : Push, .site = site, .cell = cell};
    }

    Random random_;
    CheckedBuilder builder_;
    std::vector<ContentId> contents_;
    int pending_ = 0;
};

/// Opens safe cells and flags mines at random, with a few chords, and ends on a mine.
FillOptions random_game(const Board& field, Seed seed) {
    Random random(seed);
    std::vector<Move> moves;
    for (int turn = 0; turn < 40; ++turn) {
        const Point at = random_cell(random, field.size());
        moves.push_back({field.cells[at] == mine_block ? Move::Kind::Flag : Move::Kind::Open, at});
        moves.push_back({Move::Kind::Chord, at});
    }
    for (const Point at : field.cells.points()) moves.push_back({Move::Kind::Open, at});
    return {.moves = moves};
}

std::vector<Sample> make_samples() {
    Board blocks = blank_blocks({14, 12});
    Random random(5);
    for (Block& block : blocks.cells.values()) block = random.chance(80) ? 1 : 2;
    const Point start{6, 6};
    blocks.cells[start] = 1;
    const Board field = random_minefield({12, 10}, 12, 3, start);

    std::vector<Sample> made;
    const auto add = [&](const std::string& name, const Board& board, const FillOptions& options) {
        made.push_back({name, record_fill(name.substr(0, name.find(' ')), board, options).trace});
    };
    for (const char* name : {"connected", "stack", "queue", "scanline"})
        add(name, blocks, {.at = start, .erase = true});
    add("connected from outside", blocks, {.at = {-1, 0}});
    add("connected without visited", blocks, {.at = start, .guards = {.visited = false}, .max_depth = 300});
    add("connected without bounds", blocks, {.at = start, .guards = {.bounds = false}});
    add("sweep", random_blocks({9, 8}, 1), {.erase = true});
    add("chain", random_blocks({6, 13}, 2, Spread::Even), {.min_group = 3});
    add("mines-mutual game", field, random_game(field, 1));
    add("mines-simple game", field, random_game(field, 2));
    for (const int count : {3, 255, 256, 257, 512, 1500})
        made.push_back({"random " + std::to_string(count), random_trace(static_cast<Seed>(count), count)});
    return made;
}

}  // namespace

const std::vector<Sample>& samples() {
    static const std::vector<Sample> all = make_samples();
    return all;
}

Trace random_trace(Seed seed, int count, std::vector<Event>* given) {
    return RandomTrace(seed).make(count, given);
}

Board random_board(Random& random, int side) {
    Board board = blank_blocks({1 + random.below(side), 1 + random.below(side)});
    const int types = 2 + random.below(3);
    for (Block& block : board.cells.values())
        block = static_cast<Block>(random.chance(40) ? 1 : random.below(types));
    return board;
}

Point random_cell(Random& random, Size size) {
    return {random.below(size.width), random.below(size.height)};
}

std::vector<Scanned> scan(const Trace& trace) {
    std::vector<Scanned> scanned;
    Scanned now;
    trace.for_each([&](const Event& event, const Position&) {
        now.event = event;
        ++now.after;
        if (is_step(event.kind)) ++now.steps;
        if (event.kind == EventKind::Call) ++now.depth;
        if (event.kind == EventKind::Return) --now.depth;
        if (event.kind == EventKind::Push) ++now.pending;
        if (event.kind == EventKind::Pop) --now.pending;
        scanned.push_back(now);
    });
    return scanned;
}

}  // namespace fillscope::test
