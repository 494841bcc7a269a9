#include "recorders/native/runtime/budget.hpp"

namespace fillscope::native {
namespace {

std::vector<Account> accounts;
Account* paying = nullptr;
std::size_t charged_up_to = 0;

std::size_t used_by(const Account& account) {
    return account.spent + (&account == paying ? raw_log.position() - charged_up_to : 0);
}

/// It shrinks as others spend, so that any number of accounts fit in the log.
std::size_t allowance_of(const Account& account) {
    const std::size_t left =
        raw_log.capacity() - std::min(raw_log.capacity(), raw_log.position() - used_by(account));
    if (!account.could_be_fill()) return std::min(raw_log.capacity() / 32, left / 8);
    return account.has_subscripted ? left * 3 / 8 : left / 16;
}

}  // namespace

bool Account::has_room() {
    constexpr std::size_t between_reviews = 4096;
    const std::size_t used = used_by(*this);
    if (is_spent || used < next_review) return !is_spent;
    next_review = std::min(allowance_of(*this), used + between_reviews);
    is_spent = used >= next_review;
    if (is_spent) raw_log.put(Op::Skip, site, Datum{could_be_fill() ? 1 : 0});
    return !is_spent;
}

Account& account_at(int site) {
    return accounts[static_cast<std::size_t>(site)];
}

void open_accounts() {
    for (const PlannedSite& site : plan.sites) {
        accounts.push_back({static_cast<int>(accounts.size()),
                            site.has(CouldBeFill) ? Account::Role::Loop : Account::Role::Plain});
    }
    for (const PlannedFunction& function : plan.functions) {
        if (function.is(capture::FunctionFlag::NamesItself))
            account_at(function.site).role = Account::Role::Recursion;
    }
}

void charge_to(Account* account) {
    if (paying != nullptr) paying->spent = used_by(*paying);
    charged_up_to = raw_log.position();
    paying = account;
    is_loud = account != nullptr;
}

Account* paying_account() {
    return paying;
}

bool may_describe(std::size_t words) {
    constexpr std::size_t always = 256;
    const bool is_in_fill = paying != nullptr && paying->could_be_fill();
    return words <= always || (words < raw_log.capacity() / 4 &&
                               raw_log.position() + words < raw_log.capacity() * (is_in_fill ? 7 : 4) / 8);
}

void spare_plain_account(std::size_t since) {
    constexpr std::size_t large = 256;
    if (paying == nullptr || paying->could_be_fill() || raw_log.position() - since < large) return;
    if (since > charged_up_to) paying->spent += since - charged_up_to;
    charged_up_to = raw_log.position();
}

}  // namespace fillscope::native
