#include "fillscope/system/temporary_folder.hpp"

#include <cstdlib>
#include <fstream>

#include "fillscope/base/error.hpp"
#include "fillscope/system/process_details.hpp"

namespace fillscope {

TemporaryFolder::TemporaryFolder() {
    namespace fs = std::filesystem;
    std::error_code ignored;
    std::string name =
        (fs::absolute(fs::temp_directory_path(ignored), ignored) / "fillscope-XXXXXX").string();
    if (ignored || mkdtemp(name.data()) == nullptr)
        throw InputError("cannot make a temporary folder; set TMPDIR to one you can write");
    path_ = fs::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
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
