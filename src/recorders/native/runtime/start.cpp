// What runs before the program's main: at the very start, and once its globals are made.
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <fstream>

#include "recorders/native/runtime/endings.hpp"
#include "recorders/native/runtime/frames.hpp"
#include "recorders/native/runtime/output.hpp"
#include "recorders/native/runtime/serving.hpp"
#include "recorders/native/shared/launch.hpp"

namespace fillscope::native {
namespace {

Json calls;

/// A reference that the program no longer uses may still be compared, after its memory is freed.
void keep_freed_memory_readable() {
#ifdef __GLIBC__
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

void make_calls(Driver driver) {
    std::string answers;
    bool has_answer = false;
    for (const Json& each : calls) {
        const auto answer = answer_of(driver, each.at("entry"), each.at("arguments"), -1);
        has_answer = has_answer || answer;
        answers += (answers.empty() ? "" : ", ") + answer.value_or("null");
    }
    if (!has_answer) return;
    if (calls.size() > 1) answers = '[' + answers + ']';
    pass_output(true);
    raw_log.put_text(Op::Answer, 0, 0, answers);
    std::puts(answers.c_str());
}

}  // namespace
}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

void fsr_start(const char* plan_path) {
    const char* job_text = std::getenv(job_variable);
    if (job_text == nullptr) return;
    const Json job = Json::parse(job_text);
    unsetenv(job_variable);
    plan = Json::parse(std::ifstream(plan_path));
    if (job.contains("request")) {
        const Json request = Json::parse(std::ifstream(job["request"].get<std::string>()));
        calls = request.at("calls");
        for (std::size_t index = 0; index < calls.size(); ++index)
            calls[index]["entry"] = job["entries"][index];
        keep_freed_memory_readable();
        raw_log.open(request, plan);
        divert_output();
        const std::ofstream started(request.at("started").get<std::string>());
    }
    begin_frames(job["stack"]);
    watch_endings();
    if (job.contains("load")) begin_serving(job);
    is_watched = true;
}

void fsr_drive(Driver driver) {
    if (serves_function()) serve_calls(driver);
    // This comes before the destructors of the globals.
    std::atexit(finish_recording);
    if (calls.empty()) return;
    make_calls(driver);
    std::exit(0);
}

int fsr_is_judged() {
    return is_serving() ? 1 : 0;
}
