#include "recorders/native/builder/build.hpp"

#include <fmt/format.h>

namespace fillscope::native {
namespace {

/// What LeetCode includes for its users, as far as a fill could need it.
constexpr std::string_view
    implied_in_c = "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h",
    implied_in_cpp =
        "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring ctime deque "
        "fstream functional iomanip "
        "iostream limits list map numeric queue set sstream stack string tuple unordered_map unordered_set "
        "utility vector";

std::string includes_of(std::string_view headers) {
    std::string text;
    std::istringstream names{std::string(headers)};
    for (std::string name; names >> name;) text += fmt::format("#include <{}>\n", name);
    return text;
}

bool needs_rare_headers(std::string_view text) {
    return std::ranges::any_of(std::array{"chrono", "mt19937", "random_device", "complex<", "regex",
                                          "valarray", "optional<", "_ptr<", "__gnu_"},
                               [&](const char* sign) { return has_part(text, sign); });
}

bool mentions_main(std::string_view text) {
    for (std::size_t at = text.find("main"); at != std::string_view::npos; at = text.find("main", at + 1)) {
        if ((at == 0 || !is_name_byte(text[at - 1])) &&
            without_blanks(text.substr(at + 4, 16)).starts_with('('))
            return true;
    }
    return false;
}

bool defines_main(const Node& root) {
    return std::ranges::any_of(
        root.children, [](const Node& node) { return node.is(Kind::Function) && node.name == "main"; });
}

bool defines_one_of(const Node& root, const std::map<std::string, std::string>& wanted) {
    return root.contains([&](const Node& node) {
        const bool is_defined =
            node.is_function()
                ? clang::is_definition(node.cursor) != 0
                : node.is(Kind::Variable) && clang::storage_of(node.cursor) != clang::extern_storage &&
                      std::ranges::any_of(root.children, [&](const Node& top) { return &top == &node; });
        return is_defined && wanted.contains(clang::text_of(clang::linkage_name_of(node.cursor)));
    });
}

std::string quoted(const std::string& text) {
    std::string code = "\"";
    for (const unsigned char byte : text) code += fmt::format("\\{:03o}", byte);
    return code + '"';
}

}  // namespace

Build::Build(const Path& program, const std::string& text, Path kit, const Path& scratch, Pace pace)
    : program_(std::filesystem::absolute(program)),
      kit_(std::move(kit)),
      scratch_(scratch),
      is_cpp_(program.extension() != ".c"),
      is_hasty_(pace == Pace::Hasty),
      compiler_(is_cpp_, scratch) {
    const std::string includes = includes_of(is_cpp_ ? implied_in_cpp : implied_in_c);
    file_with(scratch_ / "implied.h", includes + (is_cpp_ ? "using namespace std;\n" : ""));
    file_with(scratch_ / "common/bits/stdc++.h", includes);

    survey_.records_constants = is_hasty_;
    survey_.file_number(program_.string());
    PlannedFile& file = survey_.plan.files[0];
    file.name = program_.filename().string();
    const bool is_edited = !text.empty() && text != file.text;
    if (is_edited) file.text = text;
    if (file.text.starts_with("\xEF\xBB\xBF")) file.text.erase(0, 3);
    survey_.plan.functions.push_back({.name = "top level"});
    survey_.plan.functions[0].set(capture::FunctionFlag::Module);
    survey_.plan.sites.emplace_back();

    read_program(is_edited ? file_with(scratch_ / "edited" / program_.filename(),
                                       fmt::format("#line 1 {}\n{}", quoted(program_.string()), file.text))
                           : program_.string());
    own_definitions_ = survey_.definitions.size();
    add_siblings();
    for (const Definition& definition : survey_.definitions) {
        PlannedFunction& function = survey_.plan.functions[static_cast<std::size_t>(definition.function)];
        const auto calls_it = [&](const Definition& other) {
            return &other != &definition && other.calls.contains(function.name);
        };
        if (std::ranges::any_of(survey_.definitions, calls_it))
            function.set(capture::FunctionFlag::CalledByName);
        if (&definition >= definitions().data() + definitions().size() ||
            !signature_of(definition, is_cpp_).is_callable)
            function.set(capture::FunctionFlag::Nested);
    }
}

bool Build::has_main() const {
    return defines_main(units_.front().tree.root);
}

Words Build::options_for(const Dialect& dialect) const {
    Words options{"-x", is_cpp_ ? "c++" : "c", "-iquote", program_.parent_path().string()};
    // Not every library has a bits/stdc++.h.
    options.insert(options.end(),
                   {is_hasty_ && !needs_rare_headers(survey_.plan.files[0].text) ? "-isystem" : "-idirafter",
                    (scratch_ / "common").string()});
    if (!dialect.standard.empty()) options.push_back(dialect.standard);
    if (dialect.implies_headers)
        options.insert(options.end(), {"-include", (scratch_ / "implied.h").string()});
    return options;
}

std::optional<Build::Unit> Build::read(const std::string& file, const Dialect& dialect) {
    auto expansion = compiler_.preprocess(file, options_for(dialect));
    if (!expansion) return std::nullopt;
    Words options = options_for({dialect.standard});
    std::ranges::copy(expansion->header_options, std::back_inserter(options));
    if (is_hasty_ && is_cpp_) options.emplace_back("-fdelayed-template-parsing");
    Tree tree = parse_view(expansion->source, options);
    return Unit{file, std::move(expansion->source), std::move(tree)};
}

void Build::read_program(const std::string& file) {
    const bool seems_whole = mentions_main(survey_.plan.files[0].text);
    const std::string usual = is_cpp_ ? "-std=gnu++17" : "";
    std::vector<Dialect> dialects{{usual, !seems_whole}, {usual, seems_whole}};
    if (is_cpp_) dialects.insert(dialects.begin() + 1, {"-std=gnu++2b", !seems_whole});
    if (is_hasty_) dialects.resize(1);
    std::optional<Unit> best;
    dialect_ = dialects[0];
    for (const Dialect& dialect : dialects) {
        std::optional<Unit> unit = read(file, dialect);
        if (!unit) break;
        const bool is_better = !best || unit->tree.complaints.size() < best->tree.complaints.size();
        if (!is_better || (dialect.implies_headers && seems_whole && defines_main(unit->tree.root))) continue;
        best.emplace(std::move(*unit));
        dialect_ = dialect;
        if (best->tree.complaints.empty()) break;
    }
    if (!best) refuse({file}, "it could not be preprocessed");
    add_unit(std::move(*best));
}

void Build::add_unit(Unit unit) {
    Unit& added = units_.emplace_back(std::move(unit));
    if (!added.tree.complaints.empty()) {
        const Complaint& first = added.tree.complaints.front();
        refuse({added.file}, fmt::format("libclang says of line {}: {}", first.place.line, first.text));
    }
    added.rewriter.emplace(added.source, added.tree.root, is_cpp_, survey_);
}

/// A folder may hold many programs, so a file is taken only if it defines something that is missing.
void Build::add_siblings() {
    constexpr std::size_t most_read = 64;
    std::set<Path> folders{program_.parent_path()}, tried{program_};
    for (bool has_added = true; std::exchange(has_added, false);) {
        std::erase_if(survey_.declared,
                      [&](const auto& each) { return survey_.defined.contains(each.first); });
        if (survey_.declared.empty()) return;
        std::set<Path> files;
        for (const std::string& header : units_.back().source.files()) {
            if (Path(header).parent_path() != scratch_)
                folders.insert(std::filesystem::weakly_canonical(header).parent_path());
        }
        std::error_code unreadable;
        for (const Path& folder : folders) {
            for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable))
                files.insert(entry.path());
        }
        for (const Path& file : files) {
            if (file.extension() != program_.extension() || tried.contains(file) ||
                tried.size() > most_read || !std::filesystem::is_regular_file(file) ||
                std::ranges::count(survey_.paths, std::filesystem::weakly_canonical(file).string()) > 0)
                continue;
            const std::string text = contents_of(file);
            if (std::ranges::none_of(survey_.declared,
                                     [&](const auto& each) { return has_word(text, each.second); }))
                continue;
            std::optional<Unit> unit = read(file.string(), dialect_);
            tried.insert(file);
            if (!unit || defines_main(unit->tree.root) || !defines_one_of(unit->tree.root, survey_.declared))
                continue;
            add_unit(std::move(*unit));
            has_added = true;
            break;
        }
    }
}

int Build::add_entry(const Definition& definition, std::size_t arguments) {
    const PlannedFunction& function = survey_.plan.functions[static_cast<std::size_t>(definition.function)];
    const int number = static_cast<int>(survey_.plan.entries.size());
    survey_.plan.entries.push_back({function.name, function.class_name, arguments});
    entries_ += fmt::format("if (fsr_entry == {}) {{ {}}}\n", number,
                            call_code(definition, arguments, is_cpp_, units_.front().rewriter->types()));
    return number;
}

std::string Build::text_of(Unit& unit) const {
    const bool is_first = &unit == &units_.front();
    std::string text = contents_of(kit_ / "hooks.h");
    if (is_cpp_)
        text = fmt::format("extern \"C\" {{\n{}}}\n{}{}", text, contents_of(kit_ / "types.hpp"),
                           contents_of(kit_ / "wrappers.hpp"));
    text += unit.rewriter->types().definitions() + unit.source.edited() + "\n# 1 \"fillscope\"\n";
    if (is_first) {
        text += fmt::format(
            "__attribute__((constructor(101))) static void fsr_first(void) {{ fsr_start({}); }}\n",
            quoted((scratch_ / "plan.json").string()));
        text += fmt::format("static void fsr_call(int fsr_entry) {{\n{}}}\n{}", entries_,
                            has_main() ? "" : "int main(void) { return 0; }\n");
    }
    text += fmt::format("{}static int fsr_last(void) {{\n{}{}return 0; }}\n",
                        is_cpp_ ? "" : "__attribute__((constructor)) ", unit.rewriter->global_declarations(),
                        is_first ? "fsr_drive(fsr_call); " : "");
    return text + (is_cpp_ ? "static int fsr_made_globals = fsr_last();\n" : "");
}

std::string Build::link() {
    std::string executable = (scratch_ / "program").string();
    // Hidden, a function of the program's that is named open or read cannot stand in for the runtime's.
    Words words{"-fvisibility=hidden", "-pipe", "-o", executable}, files;
    if (!dialect_.standard.empty()) words.push_back(dialect_.standard);
    // The first unit's globals are made last, since the calls follow them.
    const auto options = std::ssize(words);
    for (Unit& unit : units_) {
        const std::string name = fmt::format("unit{}.{}", files.size(), is_cpp_ ? "ii" : "i");
        words.insert(words.begin() + options, file_with(scratch_ / name, text_of(unit)));
        files.push_back(unit.file);
    }
    file_with(scratch_ / "plan.json", json_text(survey_.plan));
    words.insert(words.end(), {(kit_ / "runtime.so").string(), "-Wl,--allow-shlib-undefined"});
    if (!is_hasty_ || std::ranges::any_of(units_, [](const Unit& unit) {
            return has_part(unit.source.view(), "math") || has_part(unit.source.view(), "thread");
        }))
        words.insert(words.end(), {"-pthread", "-lm"});
    if (!compiler_.run(std::move(words))) refuse(files, compiler_.first_error({}).what());
    return executable;
}

void Build::refuse(const Words& files, const std::string& our_trouble) {
    if (is_hasty_) throw Refusal(our_trouble);
    Words words = options_for(dialect_), users = files;
    users.push_back(program_.string());
    for (const Unit& unit : units_) std::ranges::copy(unit.source.files(), std::back_inserter(users));
    std::ranges::copy(files, std::back_inserter(words));
    const bool is_whole = !units_.empty() && units_.back().rewriter;
    if (is_whole && !has_main())
        words.push_back(file_with(scratch_ / "main", "int main(void) { return 0; }\n"));
    words.insert(words.end(),
                 {is_whole ? "-pthread" : "-fsyntax-only", "-o", (scratch_ / "plain").string(), "-lm"});
    if (!compiler_.run(std::move(words))) {
        Refusal error = compiler_.first_error(users);
        error.file = error.file.empty() || error.file == program_
                         ? ""
                         : Path(error.file).lexically_proximate(program_.parent_path()).string();
        throw Refusal(error);
    }
    throw Refusal(fmt::format(
        "it compiles, but fillscope's recording copy of it does not, so the fault is ours and not yours ({})",
        our_trouble));
}

}  // namespace fillscope::native
