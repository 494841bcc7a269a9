// Rewrites statements: each begins with a call of fsr_line, and each variable is declared to the runtime.
#include <fmt/core.h>

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {
namespace {

constexpr std::string_view adding_methods =
    "push push_back push_front emplace emplace_back emplace_front insert";

bool leaves_block(const Node& statement) {
    return statement.is(Kind::Block) ? !statement.children.empty() && leaves_block(statement.children.back())
                                     : statement.is(Kind::Return, Kind::Continue, Kind::Break, Kind::Goto);
}

/// The variables that a declaration names: itself, or the parts of a structured binding.
std::vector<const Node*> names_in(const Node& declaration) {
    std::vector<const Node*> names;
    if (declaration.is(Kind::Variable) && clang::storage_of(declaration.cursor) != clang::extern_storage)
        names.push_back(&declaration);
    for (const Node& part : declaration.children) {
        if (declaration.is(Kind::UnexposedDecl) && part.is(Kind::UnexposedDecl)) names.push_back(&part);
    }
    return names;
}

}  // namespace

std::size_t Rewriter::end_of(const Node& statement) const {
    if (statement.is(Kind::Block, Kind::Try, Kind::Declarations, Kind::Empty)) return statement.end;
    const bool ends_in_another =
        (statement.is_loop() && !statement.is(Kind::Do)) ||
        statement.is(Kind::If, Kind::Switch, Kind::Label, Kind::Case, Kind::Default, Kind::Attributed);
    if (ends_in_another && !statement.children.empty()) return end_of(statement.children.back());
    return source_.view().find(';', statement.end) + 1;
}

int Rewriter::line(const Node& node, std::size_t at) {
    body_.line = add_site(at);
    source_.insert(node.begin, fmt::format("fsr_line({}); ", body_.line));
    return body_.line;
}

void Rewriter::close_scope() {
    for (const int variable : body_.scopes.back())
        site(variable).scope_last = static_cast<int>(survey_.plan.sites.size() - 1);
    body_.scopes.pop_back();
}

void Rewriter::block(const Node& node) {
    body_.scopes.emplace_back();
    for (const Node& child : node.children) statement(child);
    // Its last changes must be read before its objects are destroyed.
    if (!body_.scopes.back().empty()) source_.insert(node.end - 1, " fsr_done(); ");
    close_scope();
}

void Rewriter::nested(const Node& node, const std::string& opening) {
    if (node.is(Kind::Block) && opening.empty()) return block(node);
    source_.insert(node.begin, "{ " + opening);
    body_.scopes.emplace_back();
    statement(node);
    source_.insert(end_of(node), opening.empty() && body_.scopes.back().empty() ? " }" : " fsr_done(); }");
    close_scope();
}

/// Rewrites their values, and returns the calls that declare them, each followed by a comma.
std::string Rewriter::variables(const Node& node) {
    std::string code;
    for (const Node& declared : node.children) {
        if (declared.is_record()) record(declared, "");
        if (declared.is(Kind::Typedef)) declarations(declared, "", nullptr);
        if (!declared.is(Kind::Variable, Kind::UnexposedDecl)) continue;
        const bool is_static = clang::storage_of(declared.cursor) == clang::static_storage;
        const bool has_value =
            declared.is(Kind::UnexposedDecl) || clang::is_null(clang::initializer_of(declared.cursor)) == 0;
        const auto value =
            std::ranges::find_if(declared.children.rbegin(), declared.children.rend(), &Node::is_expression);
        lambda_name_ = declared.is(Kind::Variable) ? declared.name : "";
        if (has_value && value != declared.children.rend()) {
            const bool is_constant =
                (is_static && !is_cpp_) || has_word(text(node.begin, value->begin), "constexpr");
            // It may be needed as a constant, for the length of an array.
            const bool is_worked_out = clang::is_const(declared.type()) != 0 &&
                                       is_arithmetic(declared.type()) &&
                                       clang::evaluate(declared.cursor) != nullptr;
            if (is_constant) constant_value(*value, declared.name);
            if (!is_constant && !is_worked_out) expression(*value);
        }
        lambda_name_.clear();
        for (const Node* name : names_in(declared))
            code += declaration(*name, has_value || is_static ? 0U : IsUnset) + ", ";
    }
    return code;
}

void Rewriter::branch(const Node& node) {
    const int number = line(node, node.begin);
    const std::size_t close = source_.closer_of(source_.view().find('(', node.begin));
    const bool is_constant = has_word(text(node.begin, source_.view().find('(', node.begin)), "constexpr");
    const auto first_arm =
        std::ranges::find_if(node.children, [&](const Node& child) { return child.begin > close; });
    if (first_arm == node.children.end()) return;
    const bool exits = node.is(Kind::If) && first_arm + 1 == node.children.end() && leaves_block(*first_arm);
    planned().set(capture::FunctionFlag::Branches);
    for (auto child = node.children.begin(); child != first_arm && !is_constant; ++child) expression(*child);
    site(number).kind = exits ? SiteKind::Exit : SiteKind::Test;
    site(number).last_line = source_.place_of(first_arm->end - 1).line;
    for (auto arm = first_arm; arm != node.children.end(); ++arm) nested(*arm);
}

/// Only a loop that counts, and calls and adds nothing, surely is not.
bool Rewriter::could_be_fill(const Node& loop) const {
    return loop.contains([&](const Node& each) {
        const bool steps_an_index =
            each.is(Kind::Subscript) && (has_part(text(each), "++") || has_part(text(each), "--"));
        return each.is(Kind::While, Kind::Do) || steps_an_index ||
               (each.is(Kind::For) && has_part(text(each).substr(0, 8), ";")) ||
               (each.is(Kind::Call) &&
                (calls_users_code(each) || has_word(adding_methods, callee_name(each))));
    });
}

void Rewriter::loop(const Node& node) {
    const Loop outer = body_.loop;
    const int number = static_cast<int>(survey_.plan.sites.size());
    const bool is_fill = could_be_fill(node);
    const int fill_payer = outer.fill_payer != 0 || !is_fill ? outer.fill_payer : number;
    body_.loop = {source_.place_of(node.begin).line, source_.place_of(node.end - 1).line,
                  is_fill ? fill_payer : number, fill_payer};
    line(node, node.begin);
    planned().set(capture::FunctionFlag::Branches);
    const bool grows = node.contains(
        [&](const Node& each) { return each.is(Kind::Call) && has_word(adding_methods, callee_name(each)); });
    site(number).traits |= (is_fill ? CouldBeFill : 0U) | (grows ? Grows : 0U);
    std::tie(site(number).kind, site(number).last_line) = std::pair(SiteKind::Loop, body_.loop.last_line);

    body_.scopes.emplace_back();
    const std::size_t open =
        source_.view().find('(', node.is(Kind::Do) ? end_of(node.children.front()) : node.begin);
    if (node.is(Kind::For)) {
        counted_loop(node, number, open, source_.closer_of(open));
    } else if (node.is(Kind::RangeFor)) {
        range_loop(node, number);
    } else if (node.is(Kind::Do)) {
        nested(node.children.front());
        body_.line = add_site(open);
        site(body_.line).kind = SiteKind::Loop;
        source_.insert(open + 1, fmt::format("fsr_line({}), ", body_.line));
        expression(node.children.back());
    } else {
        const bool declares = node.children.front().is(Kind::Variable);
        if (!declares) source_.insert(open + 1, fmt::format("fsr_line({}), ", number));
        expression(node.children.front());
        nested(node.children.back(), declares ? fmt::format("fsr_line({}); ", number) : "");
    }
    close_scope();
    body_.loop = outer;
}

void Rewriter::counted_loop(const Node& node, int number, std::size_t open, std::size_t close) {
    const std::size_t first = source_.find_outer(open + 1, ";"), second = source_.find_outer(first + 1, ";");
    const auto rewrite_between = [&](std::size_t begin, std::size_t end) {
        std::string declared;
        for (const Node& part : node.children) {
            if (part.begin <= begin || part.begin >= end) continue;
            part.is(Kind::Declarations) ? void(declared = variables(part)) : expression(part);
        }
        return declared;
    };
    const auto is_blank = [&](std::size_t begin, std::size_t end) {
        return without_blanks(text(begin + 1, end)).empty();
    };
    const std::string declared = rewrite_between(open, first);
    for (const int variable : body_.scopes.back()) site(variable).scope_first = number;
    const bool tests_declaration = std::ranges::count(node.children, Kind::Variable, &Node::kind) > 0;
    if (!declared.empty() && !tests_declaration)
        source_.insert(first + 1, declared + (is_blank(first, second) ? "1" : ""));
    rewrite_between(first, second);
    source_.insert(second + 1, fmt::format("fsr_line({}){}", number, is_blank(second, close) ? "" : ", "));
    rewrite_between(second, close);
    nested(node.children.back());
}

void Rewriter::range_loop(const Node& node, int number) {
    const Node& body = node.children.back();
    const auto range =
        std::ranges::find_if(node.children.rbegin() + 1, node.children.rend(), &Node::is_expression);
    std::string opening = fmt::format("fsr_line({}); ", number);
    if (range != node.children.rend()) {
        const Node& box = range->core();
        const bool lasts = box.is(Kind::Name, Kind::Subscript) ||
                           (box.is(Kind::Member) && !has_part(text(box), "(")) ||
                           (operator_of(box) == "[" && !standard_name(operands_of(box)[0]->type()).empty());
        if (lasts && !is_variably_sized(box.type())) {
            const int item = add_site(range->begin, name_of_box(box));
            wrap(*range, fmt::format("fsr::over({}, ", item), ")");
            opening += fmt::format("fsr_turn({}); ", item);
        } else {
            expression(*range);
        }
    }
    for (const Node& declared : node.children) {
        for (const Node* name : names_in(declared)) opening += declaration(*name) + "; ";
    }
    nested(body, opening);
}

void Rewriter::result(const Node& node) {
    const int number = line(node, node.begin);
    const std::size_t keyword_end = node.begin + std::strlen("return"), end = end_of(node);
    const std::string nothing = fmt::format("fsr_result({}, 0, 0, 0); ", number);
    if (node.children.empty()) return source_.insert(node.begin, nothing);
    const Node& value = node.children.back();
    const bool is_braced = without_blanks(text(keyword_end, end)).starts_with('{');
    const auto rewrite = [&](const std::string& opening, const std::string& closing) {
        source_.replace(node.begin, keyword_end, opening);
        expression(value);
        source_.replace(end - 1, end, closing);
    };
    if (body_.result_type == "void") return rewrite("{ ", "; " + nothing + "return; }");
    const Node& core = value.core();
    const bool is_bit_field =
        value.contains([&](const Node& each) { return each.end == core.end && names_bit_field(each); });
    std::string_view name = without_blanks(text(keyword_end, end - 1));
    if (name.starts_with('(') && name.ends_with(')')) name = without_blanks(name.substr(1, name.size() - 2));
    // A variable that is returned as it stands may be moved.
    if (!body_.converts_result && std::ranges::all_of(name, is_name_byte) && !is_bit_field)
        return source_.insert(node.begin, fmt::format("fsr::Result{{{}}}, {}; ", number, name));
    const bool is_unseen =
        !body_.converts_result && (is_bit_field || body_.keeps_category || notices_copies(value.type()) ||
                                   (is_braced && body_.result_type.empty()));
    if (is_unseen)
        return rewrite(fmt::format("fsr::Result{{{0}}}, fsr::Result{{{0}}}; return ", number), ";");
    if (body_.converts_result || is_braced) {
        const std::string type =
            is_cpp_ ? "fsr::type_of<decltype(fsr_r)>()"
                    : types_.named(clang::canonical(clang::result_type_of(body_.node->cursor)));
        return rewrite(fmt::format("{{ __typeof__({}) fsr_r = {}", body_.result_type, is_braced ? "" : "("),
                       fmt::format("{}; fsr_result({}, (const void*)&fsr_r, {}, 1); return fsr_r; }}",
                                   is_braced ? "" : ")", number, type));
    }
    rewrite(fmt::format("return fsr::Result{{{}}}, (", number), ");");
}

void Rewriter::statement(const Node& node) {
    switch (node.kind()) {
        case Kind::Empty: return;
        case Kind::Block: return block(node);
        case Kind::If:
        case Kind::Switch: return branch(node);
        case Kind::While:
        case Kind::Do:
        case Kind::For:
        case Kind::RangeFor: return loop(node);
        case Kind::Return: return result(node);
        case Kind::Label:
        case Kind::Case:
        case Kind::Default: return node.children.empty() ? void() : statement(node.children.back());
        case Kind::Try:
        case Kind::Catch:
            planned().set(capture::FunctionFlag::Branches);
            for (const Node& child : node.children) {
                if (child.is(Kind::Block, Kind::Catch)) statement(child);
            }
            return;
        case Kind::Declarations: {
            line(node, node.begin);
            const std::string declared = variables(node);
            if (!declared.empty())
                source_.insert(node.end, ' ' + declared.substr(0, declared.size() - 2) + "; ");
            return;
        }
        default: line(node, node.begin); return expression(node);
    }
}

}  // namespace fillscope::native
