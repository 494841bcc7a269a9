#include "fillscope/system/temporary_folder.hpp"

#include <fstream>
#include <thread>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/system/file_details.hpp"
#include "fillscope/system/process_details.hpp"

namespace fillscope {

TemporaryFolder::TemporaryFolder() : path_(make_temporary_folder()) {}

TemporaryFolder::~TemporaryFolder() {
    std::error_code refused;
    std::filesystem::remove_all(path_, refused);
    // A virus scanner may have one of its files open for a moment.
    for (int tries = 0; on_windows && refused && tries < 20; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        std::filesystem::remove_all(path_, refused);
    }
}

std::filesystem::path TemporaryFolder::add(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path path = path_ / name;
    std::filesystem::create_directories(path.parent_path());
    const auto alone = hold_off_children();
    std::ofstream file(path, std::ios::binary);
    file << bytes << std::flush;
    if (!file) throw InputError(path.string(), "cannot write it; is the disk full?");
    return path;
}

}  // namespace fillscope
