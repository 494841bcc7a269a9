#include "recorders/native/shared/log.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

namespace fillscope::native {
namespace {

constexpr std::size_t longest_message = 500, room_for_end = 3 + longest_message;

}  // namespace

void Log::open(const Json& request, const Plan& planned) {
    capacity_ = request.at("log_limit").get<std::size_t>() / sizeof(Datum);
    const std::size_t bytes = (capacity_ + room_for_end) * sizeof(Datum);
    std::FILE* file = std::fopen(request.at("log").get<std::string>().c_str(), "w+");
    void* mapped = file == nullptr || ftruncate(fileno(file), static_cast<off_t>(bytes)) != 0
                       ? MAP_FAILED
                       : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (mapped == MAP_FAILED) {
        std::perror("fillscope: cannot write the recording");
        _exit(2);
    }
    std::fclose(file);
    words_ = static_cast<Datum*>(mapped);
    put(Op::Begin, capture::log_version);
    declare(planned);
}

void Log::declare(const Plan& planned) {
    const auto name = [&](const std::string& text) { return text.empty() ? Datum{} : string(text); };
    for (int number = 0; const PlannedFile& file : planned.files)
        put_text(Op::File, number++, string(file.name).bits, file.text);
    for (int number = 0; const PlannedFunction& function : planned.functions) {
        std::vector<Datum> words{{function.file},      {function.first_line},
                                 {function.last_line}, {static_cast<int>(function.flags)},
                                 name(function.name),  name(function.class_name)};
        for (const auto& [parameter, type] : function.parameters)
            words.insert(words.end(), {name(parameter), name(type)});
        put_list(Op::Function, number++, words);
    }
    for (int number = 0; const PlannedSite& site : planned.sites) {
        put_list(Op::Site, number++,
                 std::array<Datum, 8>{{{site.line},
                                       {site.function},
                                       name(site.name),
                                       {site.loop_first},
                                       {site.loop_last},
                                       {static_cast<int>(site.kind)},
                                       {site.last_line},
                                       {site.function}}});
    }
}

void Log::put_list(Op op, int subject, std::span<const Datum> head, std::span<const Datum> rest) {
    const std::size_t count = head.size() + rest.size();
    if (!has_room(2 + count)) return;
    words_[used_ + 1] = {static_cast<int>(count)};
    std::ranges::copy(rest, std::ranges::copy(head, words_ + used_ + 2).out);
    seal(op, subject, used_ + 2 + count);
}

void Log::put_text(Op op, int subject, int number, std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 128; });
    const std::string valid = is_ascii ? "" : Json::parse(json_text(text)).get<std::string>();
    if (!is_ascii) text = valid;
    const std::size_t count = 3 + (text.size() + 3) / 4;
    if (op != Op::End && !has_room(count)) return;
    words_[used_ + 1] = {number};
    words_[used_ + 2] = {static_cast<int>(text.size())};
    std::ranges::copy(text, reinterpret_cast<char*>(words_ + used_ + 3));
    seal(op, subject, used_ + count);
}

Datum Log::intern(std::string_view text, bool is_word) {
    const auto number = static_cast<std::uint32_t>(texts_.size() + 1);
    const auto [known, is_new] =
        texts_.try_emplace((is_word ? "w" : "s") + std::string(text), Datum::of_text(number));
    if (is_new) put_text(Op::Text, is_word ? 1 : 0, static_cast<int>(number), text);
    return known->second;
}

bool Log::overflow() {
    if (!is_open()) return false;
    const bool is_small = capacity_ < 1 << 18;
    end(Finish::Limit, "when its recording reached " + std::to_string(capacity_ >> (is_small ? 8 : 18)) +
                           (is_small ? " KiB" : " MiB"));
    _exit(0);
}

void Log::end(Finish finish, std::string_view message, int file, int line) {
    if (!is_open()) return;
    put_text(Op::End, static_cast<int>(finish) | file << 8, line, message.substr(0, longest_message));
    words_ = nullptr;
    capacity_ = 0;
}

}  // namespace fillscope::native
