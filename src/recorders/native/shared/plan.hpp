// What the builder tells the runtime about a program: its files, functions and sites.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "fillscope/capture/log/format.hpp"
#include "fillscope/trace/header.hpp"

namespace fillscope::native {

using Json = nlohmann::json;

struct PlannedFile {
    std::string name, text;
};

struct PlannedFunction {
    std::string name, class_name;
    int file = 0, first_line = 0, last_line = 0;
    unsigned flags = 0;
    std::vector<std::pair<std::string, std::string>> parameters;  ///< Names and types.
    int site = 0;
    long stack_bytes = 0;  ///< The least that a call takes when it is built plainly.

    bool is(capture::FunctionFlag flag) const { return (flags >> static_cast<unsigned>(flag) & 1) != 0; }
    void set(capture::FunctionFlag flag) { flags |= 1U << static_cast<unsigned>(flag); }
};

/// Each is a bit of a site's traits.
enum Trait : unsigned {
    Reads = 1,
    Writes = 2,
    MayWrite = 4,     ///< It is lent to a library.
    MayBeEnd = 8,     ///< Only its address is taken, which may be just past the last item.
    Throws = 16,      ///< The library tests the index itself.
    ReachesFar = 32,  ///< Through this pointer a library may write all of a grid.
    Prints = 64,      ///< Of a statement.
    IsAlias = 128,    ///< The variable is a reference, or outlives the call.
    IsUnset = 256,    ///< It is declared with no value.
    IsParameter = 512,
    CouldBeFill = 1024,  ///< Of a loop.
    Grows = 2048,        ///< The loop adds to a container.
    IsOfRow = 4096,      ///< The box is itself an item.
    CountsBack = 8192,   ///< As in `end[-1]`, where the pointer may be just past its array.
};

struct PlannedSite {
    int line = 0, function = 0;
    std::string name;
    int loop_first = 0, loop_last = 0;
    SiteKind kind = SiteKind::Plain;
    int last_line = 0;
    unsigned traits = 0;
    int payer = 0;  ///< The site of the loop whose share of the log this one spends, or 0 for its function's.
    /// A variable exists at the sites between these, and has a value past `first_use`.
    int scope_first = 0, scope_last = 0, first_use = 0;

    bool has(unsigned trait) const { return (traits & trait) != 0; }
};

/// A function that can be called from outside, with one number of arguments.
struct PlannedEntry {
    std::string name, class_name;
    std::size_t arguments = 0;

    std::string callee() const { return class_name.empty() ? name : class_name + "()." + name; }
};

struct Plan {
    std::vector<PlannedFile> files;
    std::vector<PlannedFunction> functions;
    std::vector<PlannedSite> sites;
    std::vector<PlannedEntry> entries;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlannedFile, name, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlannedFunction, name, class_name, file, first_line, last_line, flags,
                                   parameters, site, stack_bytes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlannedSite, line, function, name, loop_first, loop_last, kind, last_line,
                                   traits, payer, scope_first, scope_last, first_use)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlannedEntry, name, class_name, arguments)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plan, files, functions, sites, entries)

/// Bytes that are not UTF-8 become the replacement character.
inline std::string json_text(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace fillscope::native
