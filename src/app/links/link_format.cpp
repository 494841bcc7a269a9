#include "app/links/link_format.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/links/envelope.hpp"
#include "app/links/setup_json.hpp"
#include "app/state/text_buffer.hpp"
#include "fillscope/capture/run/language.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::app {
namespace {

namespace fields = json_fields;
using fields::Json;
using nlohmann::ordered_json;

constexpr Names<Stage, 4> stage_words{"board", "tree", "frames", "task"};
constexpr Names<Panel, 8> panel_words{"stack",    "events", "cell",   "breakpoints",
                                      "findings", "totals", "output", "variables"};
constexpr std::array<std::pair<std::string_view, bool Overlays::*>, 5> overlay_words{
    {{"marks", &Overlays::marks},
     {"current", &Overlays::current},
     {"path", &Overlays::path},
     {"order", &Overlays::order},
     {"depth", &Overlays::depth}}};
constexpr std::size_t longest_program_name = 200;

void write_view(ordered_json& object, const Viewpoint& view) {
    if (view.step) object["step"] = *view.step;
    if (view.overlays != Overlays{}) {
        ordered_json& shown = object["show"] = ordered_json::array();
        for (const auto& [word, overlay] : overlay_words) {
            if (view.overlays.*overlay) shown.push_back(word);
        }
    }
    // In hundredths, which keeps the link short.
    if (const Camera& camera = view.camera; camera != Camera{}) {
        object["camera"] = {{"zoom", std::lround(100 * camera.zoom)},
                            {"x", std::lround(100 * camera.offset.x)},
                            {"y", std::lround(100 * camera.offset.y)}};
    }
    if (view.stage) object["stage"] = stage_words[*view.stage];
    if (view.panel != Panel::Stack) object["panel"] = panel_words[view.panel];
    if (!view.language.empty()) object["language"] = view.language;
    if (view.rival != nullptr) object["rival"] = view.rival->name;
}

Viewpoint view_of_json(const Json& object) {
    Viewpoint view;
    if (fields::find(object, "step") != nullptr) view.step = fields::integer(object, "step", 0, max_events);
    if (fields::find(object, "show") != nullptr) {
        const Json::array_t& shown = fields::list(object, "show");
        for (const auto& [word, overlay] : overlay_words)
            view.overlays.*overlay = std::ranges::count(shown, Json(word)) > 0;
    }
    if (const Json* camera = fields::find(object, "camera")) {
        const auto hundredths = [&](const char* key, int least) {
            return static_cast<float>(fields::integer(*camera, key, 100 * least, 100 * max_side)) / 100;
        };
        view.camera = {hundredths("zoom", 1), {hundredths("x", -max_side), hundredths("y", -max_side)}};
    }
    if (fields::find(object, "stage") != nullptr)
        view.stage = fields::word_or(object, "stage", stage_words, Stage::Board);
    view.panel = fields::word_or(object, "panel", panel_words, Panel::Stack);
    view.language = shortened(fields::text(object, "language"), 40);
    if (fields::find(object, "rival") != nullptr)
        view.rival = &algorithm_named(shortened(fields::text(object, "rival"), 40));
    return view;
}

/// What no system takes for more than a file's name: not a folder, a drive, a hidden file or an option.
std::string plain_file_name(std::string name) {
    const auto is_unsafe = [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' || byte == '/' || byte == '\\' || byte == ':';
    };
    std::ranges::replace_if(name, is_unsafe, '_');
    if (name.starts_with('.') || name.starts_with('-')) name.front() = '_';
    return name;
}

ordered_json json_of_program(const LinkedProgram& program) {
    const Draft& draft = program.draft;
    const std::string name = draft.name.size() <= longest_program_name
                                 ? plain_file_name(draft.name)
                                 : "program" + std::filesystem::path(draft.name).extension().string();
    ordered_json object{{"name", name}, {"code", draft.code}};
    for (const auto& [key, text] : {std::pair{"call", &draft.call},
                                    {"input", &draft.input},
                                    {"arguments", &draft.arguments},
                                    {"task", &draft.task},
                                    {"function", &program.corrections.function},
                                    {"grid", &program.corrections.grid}}) {
        if (text->size() > longest_edited_text) throw TooLargeForLink("at most 1 MB of input");
        if (!text->empty()) object[key] = *text;
    }
    if (program.corrections.axes) object["axes"] = axes_names[*program.corrections.axes];
    return object;
}

LinkedProgram program_of_json(const Json& object) {
    const auto text = [&](const char* key) {
        const std::string found = fields::text(object, key);
        if (found.size() > longest_edited_text) throw InputError(fmt::format("\"{}\" is too long", key));
        return editable_text(found);
    };
    LinkedProgram program{{.name = text("name"),
                           .code = text("code"),
                           .task = text("task"),
                           .call = text("call"),
                           .input = text("input"),
                           .arguments = text("arguments")},
                          {text("function"), text("grid"), std::nullopt}};
    const Draft& draft = program.draft;
    if (draft.name != plain_file_name(draft.name) || draft.name.size() > longest_program_name)
        throw InputError("its program's name is not a plain file name");
    if (capture::language_of(draft.name) == nullptr || lowercase(draft.name).ends_with(".ipynb"))
        throw InputError("its program is not in Python, JavaScript, C, C++ or Java");
    if (!draft.task.empty() &&
        std::ranges::count(judging::built_in_tasks(), draft.task, &tasks::Task::name) == 0)
        throw InputError(fmt::format("there is no task \"{}\"", shortened(draft.task, 40)));
    if (fields::find(object, "axes") != nullptr)
        program.corrections.axes = fields::word_or(object, "axes", axes_names, Axes::RowFirst);
    return program;
}

/// The text form, since the compact one is compressed itself, and could unpack past the link's limit.
std::string text_of_trace(const Trace& trace) {
    std::string text;
    Progress unwatched;
    const ByteSink sink = [&](std::string_view bytes) { check_unpacked_size(text.append(bytes).size()); };
    write_text_trace(trace, sink, unwatched);
    return text;
}

Link link_of_json(const Json& object, Progress& progress) {
    const Viewpoint view = view_of_json(object);
    if (const Json* fill = fields::find(object, "fill")) return {setup_of_json(*fill), view};
    if (const Json* program = fields::find(object, "program")) return {program_of_json(*program), view};
    if (const Json* lesson = fields::find(object, "lesson")) {
        const auto page = static_cast<std::size_t>(fields::integer(*lesson, "page", 1, 1000));
        return {LinkedPage{fields::text(*lesson, "title"), page - 1}, view};
    }
    if (fields::find(object, "trace") == nullptr)
        throw InputError("it has no fill, program, lesson or trace");
    Source source("its trace", fields::text(object, "trace"));
    return {adopt_trace(read_text_trace(source, progress), progress), view};
}

/// The checksum has held, so whatever is wrong was written so.
template <class Read>
auto as_link_contents(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("This link holds something that cannot be opened: {}.", error.what()));
    }
}

}  // namespace

std::string write_link(const Link& link) {
    ordered_json object;
    if (const auto* setup = std::get_if<Setup>(&link.what)) object["fill"] = json_of_setup(*setup);
    if (const auto* saved = std::get_if<SharedRecorded>(&link.what))
        object["trace"] = text_of_trace((*saved)->trace);
    if (const auto* program = std::get_if<LinkedProgram>(&link.what))
        object["program"] = json_of_program(*program);
    if (const auto* page = std::get_if<LinkedPage>(&link.what))
        object["lesson"] = {{"title", page->title}, {"page", page->page + 1}};
    write_view(object, link.view);
    return seal_link(fields::dump(object));
}

Link read_link(std::string_view text, Progress& progress) {
    const std::string contents = unseal_link(text);
    return as_link_contents([&] { return link_of_json(fields::parse_object(contents), progress); });
}

FollowedLink follow_link(std::string_view text, Progress& progress) {
    Link link = read_link(text, progress);
    return as_link_contents([&] {
        if (const auto* setup = std::get_if<Setup>(&link.what)) link.what = record_setup(*setup, progress);
        const auto* recorded = std::get_if<SharedRecorded>(&link.what);
        if (recorded == nullptr || link.view.rival == nullptr) return FollowedLink{link};
        const std::optional<Setup> rival = rival_setup(**recorded, *link.view.rival);
        if (!rival) throw InputError("its second fill cannot run on its board");
        return FollowedLink{link, record_setup(*rival, progress)};
    });
}

}  // namespace fillscope::app
