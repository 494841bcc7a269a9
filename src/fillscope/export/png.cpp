#include "fillscope/export/png.hpp"

#include <stb_image_write.h>

#include <new>

namespace fillscope {

std::string png_of(const Grid<Colour>& pixels) {
    static_assert(sizeof(Colour) == 4, "stb reads the pixels as RGBA bytes");
    const auto append = [](void* bytes, void* data, int size) {
        static_cast<std::string*>(bytes)->append(static_cast<const char*>(data),
                                                 static_cast<std::size_t>(size));
    };
    std::string bytes;
    if (stbi_write_png_to_func(append, &bytes, pixels.width(), pixels.height(), 4, pixels.values().data(),
                               0) == 0)
        throw std::bad_alloc();
    return bytes;
}

}  // namespace fillscope
