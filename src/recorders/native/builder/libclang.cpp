#include "recorders/native/builder/libclang.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <vector>

#include "recorders/native/builder/refusal.hpp"

namespace fillscope::native::clang {
namespace {

constexpr int oldest = 13, newest = 30;

void* open_library() {
    const char* chosen = std::getenv("FILLSCOPE_LIBCLANG");
    std::vector<std::string> names;
    for (int version = newest; version >= oldest; --version) {
        for (const char* form : {"libclang-{}.so.1", "libclang.so.{}", "libclang.so.{}.1"})
            names.push_back(fmt::format(fmt::runtime(form), version));
    }
    names.insert(names.end(), {"libclang.so", "libclang.dylib",
                               "/Library/Developer/CommandLineTools/usr/lib/libclang.dylib"});
    for (const std::string& name : chosen != nullptr ? std::vector<std::string>{chosen} : names) {
        if (void* library = dlopen(name.c_str(), RTLD_LAZY)) return library;
    }
    throw Refusal(
        fmt::format("cannot find libclang, which reads C and C++ for fillscope; install version {} or later "
                    "(on Debian, libclang1), or set FILLSCOPE_LIBCLANG to its path",
                    oldest));
}

const Call<const char*(String)> characters_of("clang_getCString");
const Call<void(String)> dispose_string("clang_disposeString");

}  // namespace

void* load() {
    static void* const library = open_library();
    return library;
}

void* symbol(const char* name) {
    void* found = dlsym(load(), name);
    if (found == nullptr)
        throw Refusal(fmt::format("this libclang lacks {}; install version {} or later", name, oldest));
    return found;
}

std::string text_of(String string) {
    const char* characters = characters_of(string);
    std::string text = characters != nullptr ? characters : "";
    dispose_string(string);
    return text;
}

}  // namespace fillscope::native::clang
