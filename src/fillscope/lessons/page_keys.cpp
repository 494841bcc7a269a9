#include "fillscope/lessons/page_keys.hpp"

#include "fillscope/formats/read_board.hpp"

namespace fillscope::page_keys {
namespace {

constexpr int largest_lesson_side = 64;
constexpr EventIndex most_lesson_events = 200'000;

/// A text, or a number that was typed without its quotes.
std::string word_of_node(const toml::node& node) {
    return node.is_integer() ? std::to_string(node.as_integer()->get()) : prose_of_node(node);
}

Block block_of_symbol(const Board& board, std::string_view symbol) {
    const auto found = std::ranges::find(board.types, symbol, &BlockType::symbol);
    if (board.kind != BoardKind::Blocks || found == board.types.end())
        throw InputError(fmt::format("the board has no block \"{}\"", shortened(symbol, 20)));
    return static_cast<Block>(found - board.types.begin());
}

/// Which symbol is the background, and what each is called.
void read_meanings(const Section& section, Setup& setup) {
    Board board = *setup.board;
    section.read("empty", [&](const auto& node) {
        const Block block = block_of_symbol(board, word_of_node(node));
        if (block == empty_block) return;
        std::ranges::replace(board.cells.values(), block, empty_block);
        board.types.front() = {std::exchange(board.types[block].symbol, "."), "empty", ""};
        if (!board.cells.contains(setup.options.at) || board.cells[setup.options.at] == empty_block)
            setup.options.at = plain_setup_for(board).options.at;
    });
    section.read("names", [&](const toml::node& node) {
        if (!node.is_table()) throw InputError(R"(this must be like { 0 = "water", 1 = "land" })");
        for (const auto& [symbol, name] : *node.as_table())
            board.types[block_of_symbol(board, symbol.str())].name = prose_of_node(name);
    });
    if (board != *setup.board) setup.board = std::make_shared<const Board>(std::move(board));
}

}  // namespace

/// A paragraph as one line, however the file wraps it.
std::string prose_of_node(const toml::node& node) {
    std::string prose;
    for (const std::string& line : split_lines(text_of_node(node))) {
        if (!trimmed(line).empty()) prose.append(prose.empty() ? "" : " ").append(printable(trimmed(line)));
    }
    return prose;
}

Setup setup_of_node(const toml::node& node) {
    std::string rows;
    for (const std::string& line : split_lines(text_of_node(node)))
        rows.append(trimmed(line)).push_back('\n');
    Setup setup = plain_setup_for(read_board(rows, "its rows").board);
    if (std::max(setup.board->size().width, setup.board->size().height) > largest_lesson_side) {
        throw InputError(fmt::format("a lesson's board is at most {0}×{0}", largest_lesson_side));
    }
    setup.options.moves.reset();
    setup.options.event_limit = most_lesson_events;
    return setup;
}

const Algorithm* algorithm_of_node(const toml::node& node, const Board& board) {
    const Algorithm& algorithm = algorithm_named(text_of_node(node));
    if (algorithm.kind != board.kind)
        throw InputError(fmt::format("{} does not suit this board", algorithm.name));
    return &algorithm;
}

void read_fill(const Section& section, Setup& setup) {
    FillOptions& options = setup.options;
    read_meanings(section, setup);
    section.read("algorithm",
                 [&](const auto& node) { setup.algorithm = algorithm_of_node(node, *setup.board); });
    section.read("at", [&](const toml::node& node) {
        const toml::array* pair = node.as_array();
        if (pair == nullptr || pair->size() != 2)
            throw InputError("this must be a column and a row, like [3, 4]");
        const Size size = setup.board->size();
        options.at = {number_of_node((*pair)[0], 0, size.width - 1),
                      number_of_node((*pair)[1], 0, size.height - 1)};
    });
    section.read("without", [&](const auto& node) {
        options.guards = {};
        for (const std::string& guard : texts_of_node(node))
            switch_guard(*setup.algorithm, options.guards, guard, false);
    });
    section.read("order", [&](const auto& node) { options.order = parse_order(text_of_node(node)); });
    section.read("erase", [&](const auto& node) { options.erase = truth_of_node(node); });
    section.read("min_group", [&](const auto& node) { options.min_group = number_of_node(node, 1, 4096); });
    section.read("max_depth", [&](const auto& node) { options.max_depth = number_of_node(node, 1, 10'000); });
    section.read("neighbours", [&](const auto& node) {
        options.neighbours = number_of_node(node, 4, 8);
        if (options.neighbours % 4 != 0) throw InputError("a cell has 4 or 8 neighbours");
    });
}

void read_view(const Section& section, Page& page) {
    enum class Shown { Marks, Path, Order, Depth, Findings, Tree, Variables };
    constexpr Names<Shown, 7> shown_names{"marks", "path", "order", "depth", "findings", "tree", "variables"};
    section.read("show", [&](const auto& node) {
        page.overlays = {.marks = false, .path = false};
        page.shows_findings = page.shows_tree = page.shows_variables = false;
        const std::array switches{&page.overlays.marks, &page.overlays.path,  &page.overlays.order,
                                  &page.overlays.depth, &page.shows_findings, &page.shows_tree,
                                  &page.shows_variables};
        for (const std::string& word : texts_of_node(node))
            *switches[static_cast<std::size_t>(word_of(word, shown_names))] = true;
    });
}

PageStart start_of_node(const toml::node& node, Step steps) {
    if (!node.is_string()) return {static_cast<Step>(number_of_node(node, 0, static_cast<int>(steps)))};
    if (parse_integer(text_of_node(node))) throw InputError("write a step's number without quotes");
    return {word_of(text_of_node(node), Names<PageStart::Place, 2>{"end", "deepest"})};
}

void read_own_question(const Section& section, Page& page) {
    Question& question = page.own_question;
    for (const char* key : {"question", "choices", "answer", "because"}) {
        if (section.has(key) && !(section.has("question") && section.has("choices") && section.has("answer")))
            section.fail(key, "a question of your own needs `question`, `choices` and `answer`");
    }
    const auto limited = [](std::string text, int most) {
        if (text.empty() || display_width(text) > most)
            throw InputError(fmt::format("this takes from 1 to {} characters", most));
        return text;
    };
    section.read("question", [&](const auto& node) {
        page.ask = question.ask = Ask::Own;
        question.prompt = limited(prose_of_node(node), 200);
    });
    section.read("because", [&](const auto& node) { question.because = limited(prose_of_node(node), 300); });
    section.read("choices", [&](const toml::node& node) {
        if (!node.is_array() || node.as_array()->size() < 2 || node.as_array()->size() > 4)
            throw InputError("this must be a list of two to four choices");
        for (const toml::node& choice : *node.as_array()) {
            question.choices.push_back(limited(word_of_node(choice), 80));
            if (std::ranges::count(question.choices, question.choices.back()) > 1)
                throw InputError("two choices are the same");
        }
    });
    section.read("answer", [&](const auto& node) {
        const auto found = std::ranges::find(question.choices, word_of_node(node));
        if (found == question.choices.end())
            throw InputError("this must be one of the choices, written out as it is there");
        question.answer = static_cast<std::size_t>(found - question.choices.begin());
    });
}

}  // namespace fillscope::page_keys
