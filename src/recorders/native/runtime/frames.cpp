#include "recorders/native/runtime/frames.hpp"

#include "recorders/native/runtime/changes.hpp"
#include "recorders/native/runtime/endings.hpp"
#include "recorders/native/runtime/output.hpp"
#include "recorders/native/runtime/values.hpp"
#include "recorders/native/runtime/variables.hpp"

namespace fillscope::native {
namespace {

long usual_stack = 0;
std::vector<int> open_calls;  // By function.

Account& account_for(const Frame& frame, const PlannedSite& line) {
    const bool is_in_recursion = frame.account->role == Account::Role::Recursion;
    return line.payer == 0 || is_in_recursion ? *frame.account : account_at(line.payer);
}

/// An endless queue would take all memory before the time ran out.
void note_quiet_line(Account& account) {
    constexpr std::size_t patience = 16;
    const PlannedSite& loop = site_of(account.site);
    if (++account.quiet_lines <= patience * account.loud_lines || !loop.has(Grows) || !loop.has(CouldBeFill))
        return;
    stop(Finish::Limit,
         "when the loop on line " + std::to_string(loop.line) +
             " had run 16 times as long as could be recorded",
         account.site);
}

/// Logs what the frame's statement has done so far.
void catch_up(const Frame& frame, int line_site) {
    if (site_of(frame.site).has(Prints)) pass_output(is_loud);
    if (is_loud) show_variables(frame.first_variable, line_site, frame.outer_variables);
}

void close_frame() {
    const Frame frame = frames.back();
    // An exception has destroyed the frame's objects, so the changes to them cannot be read.
    for (const Change& change : std::span(changes).subspan(frame.first_change)) {
        if (!change.slot.box->is_dead) forget(*change.slot.box, change.of != Change::Of::Slot);
    }
    changes.resize(frame.first_change);
    end_variables(frame.first_variable);
    if (frame.is_logged) raw_log.put(Op::Leave, frame.function, Datum{0});
    --open_calls[static_cast<std::size_t>(frame.function)];
    frames.pop_back();
    charge_to(frame.callers);
}

}  // namespace

void begin_frames(long stack_bytes) {
    usual_stack = stack_bytes;
    open_accounts();
    open_calls.resize(plan.functions.size());
    frames.push_back({.is_logged = raw_log.is_open(), .account = &account_at(0)});
    if (raw_log.is_open()) charge_to(frames.back().account);
}

}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

int fsr_enter(int function) {
    if (!is_watched) return 0;
    const Frame& caller = frames.back();
    const PlannedFunction& planned = function_of(function);
    const long stack_bytes = caller.stack_bytes + planned.stack_bytes;
    if (stack_bytes > usual_stack) stop_for_overflow();
    Account* account = &account_at(planned.site);
    if (open_calls[static_cast<std::size_t>(function)]++ > 0) account->role = Account::Role::Recursion;
    const bool is_recursive = account->role == Account::Role::Recursion;
    if (Account& callers = account_for(caller, site_of(caller.site));
        !is_recursive && callers.could_be_fill())
        account = &callers;
    const bool is_logged = caller.is_logged && account->has_room();
    Account* const callers = paying_account();
    settle_changes(caller.first_change, true);
    if (is_logged) {
        charge_to(account);
        catch_up(caller, caller.site);
    } else {
        charge_to(nullptr);
    }
    const bool extends_outer =
        caller.outer_variables == caller.first_variable && caller.account->role != Account::Role::Recursion;
    frames.push_back({function, planned.site, is_logged, account, callers, variable_count(), changes.size(),
                      extends_outer ? variable_count() : caller.outer_variables, stack_bytes});
    return static_cast<int>(frames.size());
}

void fsr_begin() {
    if (is_watched && frames.back().is_logged)
        raw_log.put_list(Op::Enter, frames.back().function, show_parameters(frames.back().first_variable));
}

void fsr_leave(const int* height) {
    while (is_watched && *height > 1 && std::ssize(frames) >= *height) close_frame();
}

void fsr_line(int site) {
    if (!is_watched) return;
    const PlannedSite& line = site_of(site);
    // A longjmp leaves frames with no word.
    while (frames.back().function != line.function && frames.size() > 1) close_frame();
    Frame& frame = frames.back();
    // In this order, since what has left its scope has been destroyed and cannot be read.
    leave_scopes(frame.first_variable, site, frame.is_logged);
    finish_changes(frame.first_change);
    Account& account = account_for(frame, line);
    if (frame.is_logged) {
        Account* const payer = account.has_room() ? &account : nullptr;
        if (payer != paying_account()) charge_to(payer);
        is_loud ? void(++account.loud_lines) : note_quiet_line(account);
    }
    catch_up(frame, site);
    frame.site = site;
    if (is_loud) raw_log.put(Op::Line, site);
}

void fsr_prompt() {
    if (is_watched) pass_output(true);
}

void fsr_done() {
    if (is_watched) finish_changes(frames.back().first_change);
}

void fsr_declare(int site, const void* at, Type type) {
    if (is_watched)
        declare_variable(site, address(at), type, frames.back().first_variable, frames.back().is_logged);
}

void fsr_result(int site, const void* at, Type type, int is_temporary) {
    if (!is_watched) return;
    const Frame& frame = frames.back();
    leave_scopes(frame.first_variable, site, frame.is_logged);
    finish_changes(frame.first_change);
    catch_up(frame, site);
    if (!frame.is_logged) return;
    const bool is_followed = type != nullptr && is_temporary == 0 && is_loud;
    raw_log.put(Op::Result, site,
                type == nullptr ? Datum{}
                : is_followed   ? word_for(address(at), type)
                                : constant_for(address(at), type));
}
