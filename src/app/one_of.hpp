#pragma once

#include <any>
#include <string_view>
#include <type_traits>
#include <utility>

namespace fillscope::app {

/// A value of one of many kinds. A std::variant would compile the copying and moving of every kind into each
/// file that holds one, which for a hundred kinds takes longer than the file's own code.
template <class... Kinds>
class OneOf {
public:
    template <class Kind>
    static constexpr bool has = (std::is_same_v<Kind, Kinds> || ...);

    template <class Kind>
    requires has<Kind> OneOf(Kind value) : value_(std::move(value)) {}

    /// Null for another kind.
    template <class Kind>
    const Kind* as() const {
        static_assert(has<Kind>);
        return std::any_cast<Kind>(&value_);
    }
    template <class... Wanted>
    bool is() const {
        return ((as<Wanted>() != nullptr) || ...);
    }
    /// As the compiler spells it.
    std::string_view kind() const { return value_.type().name(); }

    template <class Visitor>
    void visit(const Visitor& visitor) const {
        static_cast<void>(((is<Kinds>() && (visitor(*as<Kinds>()), true)) || ...));
    }

private:
    std::any value_;
};

}  // namespace fillscope::app
