// Shares the log out. Each function and loop has an account, and runs quietly once that is spent.
#pragma once

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

struct Account {
    enum class Role { Plain, Loop, Recursion };

    int site = 0;
    Role role = Role::Plain;
    std::size_t spent = 0, next_review = 0;
    bool is_spent = false;
    bool has_subscripted = false;
    std::size_t loud_lines = 0, quiet_lines = 0;

    bool could_be_fill() const { return role != Role::Plain; }
    bool has_room();
};

/// Of the function or loop at that site.
Account& account_at(int site);
void open_accounts();

/// Charges what is logged from here on to `account`. With none, the program runs quietly.
void charge_to(Account* account);
Account* paying_account();

bool may_describe(std::size_t words);
/// A large array must not use up the share of the code that first meets it.
void spare_plain_account(std::size_t since);

}  // namespace fillscope::native
