// Files that the build puts into the program; see cmake/Embed.cmake.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace fillscope {

struct Resource {
    std::string_view name;
    std::string_view bytes;
};

using Resources = std::span<const Resource>;

inline std::string_view resource(Resources files, std::string_view name) {
    for (const Resource& file : files) {
        if (file.name == name) return file.bytes;
    }
    throw std::logic_error("the build did not embed " + std::string(name));
}

}  // namespace fillscope
