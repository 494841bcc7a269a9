// The recorder and runner for C and C++. It builds a copy of the program that calls the runtime, and then
// becomes that program.
//   builder KIT                    records, by the request.json in KIT
//   builder KIT REQUESTS REPLIES   serves the judge, over two pipes
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "recorders/native/builder/build.hpp"
#include "recorders/native/shared/launch.hpp"
#include "recorders/native/shared/log.hpp"

namespace fillscope::native {
namespace {

const PlannedFunction& planned_for(const Build& build, const Definition& definition) {
    return build.plan().functions[static_cast<std::size_t>(definition.function)];
}

int entry_for(Build& build, const Json& call) {
    const std::string name = call.at("name"), owner = call.at("class");
    const std::size_t count = call.at("arguments").size();
    std::string cause = fmt::format("it has no function named {}", name);
    for (const Definition& definition : build.definitions()) {
        const PlannedFunction& function = planned_for(build, definition);
        if (function.name != name || (!owner.empty() && function.class_name != owner)) continue;
        const Signature signature = signature_of(definition, build.is_cpp());
        if (signature.is_callable && count >= signature.least && count <= signature.types.size())
            return build.add_entry(definition, count);
        cause = !definition.is_reachable
                    ? fmt::format(
                          "{} is private or a template, or its class cannot be made without arguments", name)
                : signature.is_callable ? fmt::format("{} takes {} of those arguments, and is given {}", name,
                                                      signature.types.size(), count)
                                        : fmt::format("JSON cannot give {} its arguments, which are {}", name,
                                                      fmt::join(signature.types, "; "));
    }
    throw Refusal(cause, Finish::BadCall);
}

auto at_either_pace(const auto& work) {
    try {
        return work(Pace::Hasty);
    } catch (const Refusal& refusal) {
        if (refusal.finish == Finish::BadCall) throw;
    }
    return work(Pace::Careful);
}

void build_and_record(const Path& kit, const Json& request, Log& log, Pace pace) {
    const std::string program = request.at("program");
    Build build(program, request.at("source"), kit, kit, pace);
    if (request.at("may_decline") && !build.has_main()) {
        log.open(request, build.plan());
        return log.end(Finish::OnlyDefines, "");
    }
    Json entries = Json::array();
    for (const Json& call : request.at("calls")) entries.push_back(entry_for(build, call));
    Words arguments = request.at("arguments");
    arguments.insert(arguments.begin(), (Path(".") / Path(program).stem()).string());
    become(
        build.link(), arguments,
        {{"stack", usual_stack_bytes()}, {"request", (kit / "request.json").string()}, {"entries", entries}});
}

void record(const Path& kit) {
    const Json request = Json::parse(contents_of(kit / "request.json"));
    const std::string program = request.at("program");
    Log log;
    try {
        at_either_pace([&](Pace pace) { build_and_record(kit, request, log, pace); });
    } catch (const Refusal& refusal) {
        log.open(request, {{{program}, {refusal.file}}});
        log.end(refusal.finish, refusal.what(), refusal.file.empty() ? 0 : 1, refusal.line);
    } catch (const std::exception& failure) {
        log.open(request, {});
        log.end(Finish::Refused, fmt::format("fillscope could not build it ({})", failure.what()));
    }
}

/// Builds it with every function that a task could call.
Json outline(const Path& kit, const std::string& program, Pace pace) {
    std::string scratch = (kit / "build-XXXXXX").string();
    if (mkdtemp(scratch.data()) == nullptr) throw Refusal("cannot make a folder to build it in");
    Build build(program, "", kit, scratch, pace);
    Json functions = Json::array();
    for (const Definition& definition : build.definitions()) {
        const Signature signature = signature_of(definition, build.is_cpp());
        const PlannedFunction& function = planned_for(build, definition);
        for (std::size_t count = std::max<std::size_t>(1, signature.least);
             signature.is_callable && count <= signature.types.size(); ++count)
            build.add_entry(definition, count);
        functions.push_back(
            {{"name", function.name},
             {"callee",
              signature.is_callable ? PlannedEntry{function.name, function.class_name}.callee() : ""},
             {"line", function.first_line},
             {"least", signature.least},
             {"most", signature.types.size()},
             {"calls", definition.calls},
             {"reads", Json::array()},
             {"types", signature.types}});
    }
    return {{"interpreter", ""},
            {"text", build.plan().files[0].text},
            {"setting", build.link()},
            {"functions", functions},
            {"statements", Json::array()}};
}

void serve(const Path& kit, const Pipes& pipes) {
    for (;;) {
        const Json request = pipes.next_request();
        if (request.contains("load")) pipes.load(request["load"], usual_stack_bytes());
        try {
            pipes.reply(request.contains("outline") ? json_text(at_either_pace([&](Pace pace) {
                                                          return outline(kit, request["outline"], pace);
                                                      })) +
                                                          '\n'
                                                    : "");
        } catch (const Refusal& refusal) {
            const std::string place =
                refusal.file.empty() ? "" : fmt::format("{}:{}: ", refusal.file, refusal.line);
            pipes.reply(refusal.finish == Finish::BadSyntax
                            ? trouble_line("syntax", place + refusal.what(), place.empty() ? refusal.line : 0)
                            : trouble_line("faulted", fmt::format("failed: {}", refusal.what()), 0));
        }
    }
}

}  // namespace
}  // namespace fillscope::native

int main(int count, char** words) try {
    if (count == 2) fillscope::native::record(words[1]);
    if (count == 4) fillscope::native::serve(words[1], {open(words[2], O_RDONLY), open(words[3], O_WRONLY)});
    // Tidying up after libclang would take longer than all else.
    _exit(count == 2 ? 0 : 2);
} catch (const std::exception& failure) {
    fmt::print(stderr, "fillscope: {}\n", failure.what());
    return 2;
}
