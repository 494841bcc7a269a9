// Catch2 matchers, for versions 2 and 3, that judge a recording: CHECK_THAT(recording, stays_inside()).
// Each also fails if the fill did not finish. Link with fillscope::testing. Nothing in `detail` is public.
#pragma once

// Where both versions are installed, the one that is included already wins.
#if !defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED) && __has_include(<catch2/matchers/catch_matchers.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#elif !defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED)
#include <catch2/catch.hpp>
#endif

#include <functional>

#include "fillscope/testing/judge.hpp"
#include "fillscope/testing/reference.hpp"

template <>
struct Catch::StringMaker<fillscope::testing::Recording> {
    static std::string convert(const fillscope::testing::Recording&) { return "the recording"; }
};

template <>
struct Catch::StringMaker<fillscope::testing::Verdict> {
    static std::string convert(const fillscope::testing::Verdict&) { return "the function"; }
};

namespace fillscope::testing {
namespace detail {

#if defined(TWOBLUECUBES_SINGLE_INCLUDE_CATCH_HPP_INCLUDED)
template <class Judged>
using MatcherBase = Catch::MatcherBase<Judged>;
#else
template <class Judged>
using MatcherBase = Catch::Matchers::MatcherBase<Judged>;
#endif

/// Some versions of Catch2 keep a description, and a matcher that is used again would repeat its last report.
template <class Judged>
class ForgetfulMatcher : public MatcherBase<Judged> {
protected:
    template <class Self>
    static auto forget_description(const Self* self)
        -> decltype(self->ForgetfulMatcher::m_cachedToString.clear()) {
        self->ForgetfulMatcher::m_cachedToString.clear();
    }
    static void forget_description(const void*) {}
};

class VerdictMatcher : public ForgetfulMatcher<Verdict> {
public:
    bool match(const Verdict& verdict) const override {
        forget_description(this);
        verdict_ = verdict;
        return verdict.passed();
    }

    std::string describe() const override {
        return "is right on every board" + (verdict_ && !verdict_->passed() ? "\n" + verdict_->report() : "");
    }

private:
    mutable std::optional<Verdict> verdict_;
};

class Matcher : public ForgetfulMatcher<Recording> {
public:
    using FindFault = std::function<std::optional<Fault>(const Recording&)>;

    Matcher(std::string claim, FindFault find_fault)
        : claim_(std::move(claim)), find_fault_(std::move(find_fault)) {}

    bool match(const Recording& recording) const override {
        forget_description(this);
        failure_.reset();
        if (auto fault = find_fault_(recording)) failure_.emplace(recording, std::move(*fault));
        return !failure_;
    }

    /// Catch2 asks only when it prints, so a test that passes saves no file.
    std::string describe() const override {
        return failure_ ? claim_ + "\n" + report(failure_->first, failure_->second) : claim_;
    }

private:
    std::string claim_;
    FindFault find_fault_;
    mutable std::optional<std::pair<Recording, Fault>> failure_;
};

}  // namespace detail

/// For what judge() gives: CHECK_THAT(judge("islands", count_islands), passes()).
inline detail::VerdictMatcher passes() {
    return {};
}

/// In any order.
inline detail::Matcher fills_exactly(const std::vector<Cell>& cells) {
    return {"fills exactly the cells given",
            [cells](const Recording& fill) { return detail::other_cells_filled(fill, cells); }};
}

inline detail::Matcher fills_each_cell_once() {
    return {"fills each cell once", detail::cell_filled_twice};
}

/// A call may come to a cell outside the board, but must not fill it, test it or go on from it.
inline detail::Matcher stays_inside() {
    return {"stays inside the board", detail::step_outside};
}

/// The first call has depth 1.
inline detail::Matcher depth_at_most(int depth) {
    return {"has a depth of at most " + std::to_string(depth),
            [depth](const Recording& fill) { return detail::call_deeper_than(fill, depth); }};
}

/// As `fillscope diff` compares them.
inline detail::Matcher same_calls_as(const Recording& other) {
    return {"makes the same calls as the other",
            [other](const Recording& fill) { return detail::call_unlike(fill, other); }};
}

/// `fillscope check` would neither prove nor suggest a fault.
inline detail::Matcher has_no_findings() {
    return {"has no findings", detail::first_finding};
}

}  // namespace fillscope::testing
