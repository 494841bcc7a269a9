// What a rewritten C++ program puts around its expressions. Each gives back what it was given, or something
// that stands for it, and leaves alone a type that it does not know. It has no directives; see hooks.h.

namespace fsr {

template <class T>
void declare(int site, const T& variable) {
    fsr_declare(site, address_of(variable), type_of<T>());
}

template <class T>
inline constexpr bool is_lvalue = is_among<T, T&>;

/// `return Result{site}, value;` also takes a value that is void.
struct Result {
    int site;

    template <class T>
    T&& operator,(T&& value) const {
        fsr_result(site, address_of(value), type_of<T>(), !is_lvalue<T>);
        return static_cast<T&&>(value);
    }
};

template <class T>
T&& place(int site, T&& written) {
    if constexpr (is_lvalue<T>) fsr_place(site, address_of(written), type_of<T>());
    return static_cast<T&&>(written);
}

template <class T>
using Base = decltype(*some<T>().base());

/// An argument through which a library may write.
template <class T>
T&& lend(int site, T&& argument) {
    if constexpr (kind<Plain<T>> == FSR_POINTER)
        fsr_lend(site, (const void*)argument, type_of<T>()->item);
    else if constexpr (has<Base, Plain<T>>)
        lend(site, argument.base());
    else if constexpr (is_lvalue<T>)
        fsr_place(site, address_of(argument), type_of<T>());
    return static_cast<T&&>(argument);
}

template <class T>
T&& use(int site, enum fsr_use how, T&& box) {
    if constexpr (is_lvalue<T> && kind<Plain<T>> >= FSR_TUPLE)
        fsr_use(site, how, address_of(box), type_of<T>());
    return static_cast<T&&>(box);
}

template <class T>
T&& pop(int site, T&& box) {
    return use(site, has<Top, Plain<T>> ? FSR_POP_BACK : FSR_POP_FRONT, static_cast<T&&>(box));
}

template <class T>
T& over(int site, T& box) {
    fsr_over(site, address_of(box), type_of<T>());
    return box;
}

template <class T>
struct Sequence {
    int site;
    T& box;

    decltype(auto) operator[](long index) const {
        fsr_item(site, address_of(box), type_of<T>(), index);
        return box[index];
    }
    decltype(auto) at(long index) const {
        fsr_item(site, address_of(box), type_of<T>(), index);
        return box.at(index);
    }
};

template <class T>
struct Pointer {
    int site;
    T pointer;

    auto& operator[](long index) const {
        fsr_pointed(site, (const void*)pointer, type_of<T>()->item, index);
        return pointer[index];
    }
};

template <class T>
struct Keyed {
    using Key = typename T::key_type;
    using Item = typename T::value_type;

    int site;
    T& box;

    void note(fsr_finding finding, const Key& key, const void* value = nullptr) const {
        fsr_keyed(site, finding, address_of(box), type_of<T>(), address_of(key), type_of<Key>(), value);
    }
    void note_item(fsr_finding finding, const Item& item) const {
        if constexpr (has<Mapped, T>)
            note(finding, item.first, address_of(item.second));
        else
            note(finding, item);
    }
    template <class Added>
    Added noted(Added added) const {
        note_item(added.second ? FSR_ADDED : FSR_PRESENT, *added.first);
        return added;
    }

    auto find(const Key& key) const {
        const auto found = box.find(key);
        found == box.end() ? note(FSR_ABSENT, key) : note_item(FSR_PRESENT, *found);
        return found;
    }
    bool contains(const Key& key) const { return find(key) != box.end(); }
    typename T::size_type count(const Key& key) const { return contains(key) ? 1 : 0; }
    auto insert(const Item& item) const { return noted(box.insert(item)); }
    auto insert(Item&& item) const { return noted(box.insert(static_cast<Item&&>(item))); }
    template <class... Parts>
    auto emplace(Parts&&... parts) const {
        return noted(box.emplace(static_cast<Parts&&>(parts)...));
    }
    auto erase(const Key& key) const {
        if (box.count(key) > 0) note(FSR_ERASED, key);
        return box.erase(key);
    }
    auto erase(typename T::const_iterator item) const {
        note_item(FSR_ERASED, *item);
        return box.erase(item);
    }
    auto& operator[](const Key& key) const {
        auto& value = box[key];
        note(FSR_REACHED, key, address_of(value));
        return value;
    }
    auto& operator[](Key&& key) const {
        auto& item = *box.try_emplace(static_cast<Key&&>(key)).first;
        note_item(FSR_REACHED, item);
        return item.second;
    }
    auto& at(const Key& key) const {
        auto& value = box.at(key);
        note(FSR_REACHED, key, address_of(value));
        return value;
    }
};

/// A priority queue hides where an item goes, so it is noted on its way in.
template <class T>
struct Heap {
    using Item = typename T::value_type;

    int site;
    T& box;

    void push(Item item) const {
        fsr_keyed(site, FSR_ADDED, address_of(box), type_of<T>(), address_of(item), type_of<Item>(), nullptr);
        box.push(static_cast<Item&&>(item));
    }
    template <class... Parts>
    void emplace(Parts&&... parts) const {
        push(Item(static_cast<Parts&&>(parts)...));
    }
    void pop() const {
        if (box.empty()) fsr_use(site, FSR_POP_FRONT, address_of(box), type_of<T>());
        fsr_keyed(site, FSR_ERASED, address_of(box), type_of<T>(), address_of(box.top()), type_of<Item>(),
                  nullptr);
        box.pop();
    }
};

template <class T>
struct Unreferenced {
    using Type = T;
};
template <class T>
struct Unreferenced<T&> {
    using Type = T;
};

template <class T>
decltype(auto) box(int site, T&& given) {
    using Box = typename Unreferenced<T>::Type;
    constexpr fsr_kind its = kind<Plain<T>>;
    if constexpr (its == FSR_POINTER)
        return Pointer<Plain<T>>{site, given};
    else if constexpr (!is_lvalue<T> || its < FSR_ARRAY)
        return static_cast<T&&>(given);
    else if constexpr (its == FSR_HEAP)
        return Heap<Box>{site, given};
    else if constexpr (its > FSR_HEAP)
        return Keyed<Box>{site, given};
    else
        return Sequence<Box>{site, given};
}

template <class T>
T* made(int is_counted, T* block) {
    fsr_made(block, sizeof(T), is_counted);
    return block;
}

template <class T>
T&& gone(T&& block) {
    if constexpr (kind<Plain<T>> == FSR_POINTER) fsr_gone(block);
    return static_cast<T&&>(block);
}

/// Gives an argument its value, from JSON.
template <class T>
void read(const void* json, T& value) {
    if constexpr (kind<T> == FSR_BITS) {
        for (long index = 0; index < fsr_json_length(json); ++index) {
            bool bit = false;
            read(fsr_json_item(json, index), bit);
            value.push_back(bit);
        }
    } else {
        if constexpr (kind<T> >= FSR_VECTOR) value.resize(fsr_json_length(json));
        if constexpr (kind<T> == FSR_VECTOR || kind<T> == FSR_DEQUE) {
            for (long index = 0; index < fsr_json_length(json); ++index)
                read(fsr_json_item(json, index), value[index]);
        } else {
            fsr_read(json, &value, type_of<T>());
        }
    }
}

template <class T>
struct Decayed {
    using Type = T;
};
template <class T>
struct Decayed<T[]> {
    using Type = T*;
};
template <class T, unsigned long count>
struct Decayed<T[count]> {
    using Type = T*;
};

/// In a recording it is never freed, so that the next call's is not taken for the same one.
template <class T>
struct Made {
    struct Held {
        T value;
    }* held = new Held();

    Made() = default;
    Made(const Made&) = delete;
    Made& operator=(const Made&) = delete;
    ~Made() {
        if (fsr_is_judged() != 0) delete held;
    }
};

template <class Parameter>
struct Argument : Made<Plain<typename Decayed<Parameter>::Type>> {
    explicit Argument(int index) { read(fsr_argument(index), this->held->value); }
};

}  // namespace fsr
