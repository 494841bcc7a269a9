#include "fillscope/system/process.hpp"

namespace fillscope {

ProcessAnswer ask_program(std::vector<std::string> arguments, const Progress& progress) {
    const ScratchFile output;
    Process process({.arguments = std::move(arguments), .output = output.descriptor()});
    while (!process.wait(std::chrono::milliseconds(20))) {
        if (progress.cancelled()) throw Cancelled();
    }
    return {process.stop(), output.contents()};
}

}  // namespace fillscope
