#include "fillscope/trace/form_table.hpp"

#include <limits>

namespace fillscope {

FormId FormTable::look_up(std::uint64_t key, Gist gist, Point move) {
    auto known = numbers_.find(key);
    if (known == numbers_.end()) {
        if (forms_.size() > std::numeric_limits<FormId>::max()) return rare_form;
        known = numbers_.emplace(key, static_cast<FormId>(forms_.size())).first;
        forms_.push_back(gist.at(move));
    }
    recent_[slot_of(key)] = {key, known->second};
    return known->second;
}

}  // namespace fillscope
