#include "app/runner/drafts_file.hpp"

#include <nlohmann/json.hpp>

#include "app/state/text_buffer.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/desktop.hpp"

namespace fillscope::app {

constexpr std::array<std::pair<const char*, std::string Draft::*>, 8> draft_texts{
    {{"name", &Draft::name},
     {"code", &Draft::code},
     {"origin", &Draft::origin},
     {"file", &Draft::file},
     {"task", &Draft::task},
     {"call", &Draft::call},
     {"input", &Draft::input},
     {"arguments", &Draft::arguments}}};

void to_json(nlohmann::json& object, const Draft& draft) {
    for (const auto& [key, text] : draft_texts) object[key] = draft.*text;
    if (draft.is_held) object["held"] = true;
}

void from_json(const nlohmann::json& object, Draft& draft) {
    for (const auto& [key, text] : draft_texts) object.at(key).get_to(draft.*text);
    draft.is_held = object.value("held", false);
}

namespace {

constexpr int drafts_version = 1;

std::optional<Draft> draft_at(const Drafts& drafts, const std::string& key) {
    return drafts.contains(key) ? std::optional(drafts.at(key)) : std::nullopt;
}

}  // namespace

LoadedDrafts load_drafts(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) return {};
    try {
        const auto file = nlohmann::json::parse(decoded_text(read_file(path, std::size_t{256} << 20)));
        if (file.at("version") != drafts_version) throw InputError("it is of another version");
        Drafts drafts = file.at("drafts");
        for (auto& [key, draft] : drafts) {
            if (!looks_like_program(draft.name)) throw InputError("a draft has no language");
            draft.name = std::filesystem::path(draft.name).filename().string();
            for (std::string* text : {&draft.code, &draft.origin, &draft.input}) *text = editable_text(*text);
        }
        return {std::move(drafts), ""};
    } catch (const std::exception&) {
        std::string kept = path.string() + ".damaged";
        while (std::filesystem::exists(kept, ignored)) kept += "~";
        std::filesystem::rename(path, kept, ignored);
        return {{}, "Your drafts could not be read. Their file is kept as " + kept};
    }
}

void save_drafts(const Drafts& before, const Drafts& after, const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const FolderLock lock(path.parent_path());
    auto [drafts, note] = load_drafts(path);
    if (!std::filesystem::exists(path, ignored)) drafts = before;
    for (const auto& [key, draft] : before) {
        if (!after.contains(key) && draft_at(drafts, key) == draft) drafts.erase(key);
    }
    for (const auto& [key, draft] : after) {
        if (draft_at(before, key) == draft) continue;
        if (auto theirs = draft_at(drafts, key);
            theirs && theirs != draft_at(before, key) && theirs->code != draft.code) {
            theirs->file = theirs->origin = "";
            drafts[spare_key(drafts, 0)] = *theirs;
        }
        drafts[key] = draft;
    }
    write_file(path, nlohmann::json{{"version", drafts_version}, {"drafts", drafts}}.dump(1) + '\n');
    if (!note.empty()) throw InputError(note);
}

}  // namespace fillscope::app
