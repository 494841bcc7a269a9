// Describes any C++ type to the runtime. Like hooks.h it has no directives, so it knows the standard
// containers by their members alone, in whichever library they come.

namespace fsr {

template <class...>
using Void = void;

template <class T>
struct Bare {
    using Type = T;
};
template <class T>
struct Bare<const T> {
    using Type = T;
};
template <class T>
struct Bare<T&> : Bare<T> {};
template <class T>
struct Bare<T&&> : Bare<T> {};
template <class T>
using Plain = typename Bare<T>::Type;

template <class T>
T& some();
template <class T>
const void* address_of(const T& value) {
    return (const void*)__builtin_addressof(value);
}

template <template <class> class Probe, class T, class = void>
inline constexpr bool has = false;
template <template <class> class Probe, class T>
inline constexpr bool has<Probe, T, Void<Probe<T>>> = true;

template <class>
void get();  // Lets get<0>(x) be looked up beside x.

template <class T>
using Size = decltype(sizeof(T));
template <class T>
using Fields = decltype(&T::fsr_fields);
template <class T>
using Length = decltype(some<T>().size());
template <class T>
using Items = decltype(some<T>().size(), *some<T>().begin(), sizeof(typename T::value_type));
template <class T>
using Indexed = decltype(some<T>()[0]);
template <class T>
using Data = decltype(*some<T>().data());
template <class T>
using Filler = decltype(&T::fill);
template <class T>
using Text = decltype(some<T>().c_str());
template <class T>
using Flip = decltype(some<T>().flip(), some<T>().size());
template <class T>
using Front = decltype(some<T>().front());
template <class T>
using Back = decltype(some<T>().back());
template <class T>
using Top = decltype(some<T>().top());
template <class T>
using Inner = typename T::container_type;
template <class T>
using Order = typename T::value_compare;
template <class T>
using Owner = typename T::allocator_type;
template <class T>
using Unique = typename T::insert_return_type;
template <class T>
using Mapped = typename T::mapped_type;
template <class T>
using Choice = decltype(some<T>().index());
template <class T>
using Got = decltype(get<0>(some<T>()));

template <class T>
inline constexpr unsigned long part_count = 0;
template <template <class...> class C, class... Parts>
inline constexpr unsigned long part_count<C<Parts...>> = sizeof...(Parts);
template <class T>
inline constexpr bool has_references = false;
template <class T>
inline constexpr bool has_references<T&> = true;
template <class T>
inline constexpr bool has_references<T&&> = true;
template <template <class...> class C, class... Parts>
inline constexpr bool has_references<C<Parts...>> = (has_references<Parts> || ...);

template <class T, class... Others>
inline constexpr bool is_among = (__is_same(T, Others) || ...);

template <class T>
constexpr fsr_kind kind_of_class() {
    if constexpr (has<Fields, T>)
        return FSR_RECORD;
    else if constexpr (has<Inner, T> && has<Length, T>)
        return has<Order, T> ? FSR_HEAP : FSR_DEQUE;
    else if constexpr (has<Flip, T>)
        return FSR_BITS;
    else if constexpr (has<Items, T> && has<Filler, T> && has<Data, T>)
        return FSR_ARRAY;
    else if constexpr (has<Items, T> && has<Owner, T>) {
        if constexpr (has<Unique, T>)
            return has<Mapped, T> ? FSR_MAP : FSR_SET;
        else
            return has<Text, T> ? FSR_STRING : has<Data, T> ? FSR_VECTOR : FSR_DEQUE;
    } else if constexpr (part_count<T> == 0 || has_references<T> || has<Choice, T>)
        return FSR_OPAQUE;
    else
        return has<Got, T> ? FSR_TUPLE : FSR_OPAQUE;
}

template <class T>
constexpr fsr_kind kind_of() {
    if constexpr (is_among<T, bool>)
        return FSR_BOOL;
    else if constexpr (is_among<T, char>)
        return FSR_CHAR;
    else if constexpr (__is_enum(T))
        return kind_of<__underlying_type(T)>();
    else if constexpr (is_among<T, signed char, short, int, long, long long, wchar_t>)
        return FSR_SIGNED;
    else if constexpr (is_among<T, unsigned char, unsigned short, unsigned, unsigned long,
                                unsigned long long>)
        return FSR_UNSIGNED;
    else if constexpr (is_among<T, float, double, long double>)
        return FSR_REAL;
    else if constexpr (__is_class(T) && has<Size, T>)
        return kind_of_class<T>();
    else
        return FSR_OPAQUE;
}

template <class T>
inline constexpr fsr_kind kind = kind_of<T>();
template <class T>
inline constexpr fsr_kind kind<T*> = FSR_POINTER;
template <class T, unsigned long count>
inline constexpr fsr_kind kind<T[count]> = FSR_ARRAY;

template <class T>
struct Described {
    static const fsr_type type;
};

template <class T>
constexpr const fsr_type* type_of() {
    return &Described<Plain<T>>::type;
}

template <class T>
void part(void* sink, const char* name, const T& value) {
    fsr_part(sink, name, address_of(value), type_of<T>());
}

/// A stack's or a queue's own container, or else the box itself.
template <class T>
const auto& items_of(const void* box) {
    if constexpr (has<Inner, T>) {
        struct Opened : T {
            static const Inner<T>& inside(const T& outer) { return outer.*&Opened::c; }
        };
        return Opened::inside(*static_cast<const T*>(box));
    } else {
        return *static_cast<const T*>(box);
    }
}

template <class T>
long length_of(const void* box) {
    return static_cast<long>(static_cast<const T*>(box)->size());
}

template <class T>
const void* item_at(const void* box, long index) {
    const auto& items = items_of<T>(box);
    using Held = Plain<decltype(items)>;
    if constexpr (kind<Held> == FSR_BITS) {
        static const bool truths[] = {false, true};
        return &truths[items[index] ? 1 : 0];
    } else if constexpr (has<Data, Held>) {
        return items.data() + index;
    } else if constexpr (has<Indexed, Held>) {
        return address_of(items[index]);
    } else {
        if constexpr (has<Back, Held>) {
            if (index + 1 == length_of<T>(box)) return address_of(items.back());
        }
        auto item = items.begin();
        while (index-- > 0) ++item;
        return address_of(*item);
    }
}

template <class T, unsigned long index = 0>
void each_part(const void* box, void* sink) {
    if constexpr (kind<T> == FSR_RECORD) {
        static_cast<const T*>(box)->fsr_fields(sink);
    } else if constexpr (kind<T> == FSR_TUPLE) {
        part(sink, "", get<index>(*static_cast<const T*>(box)));
        if constexpr (index + 1 < part_count<T>) each_part<T, index + 1>(box, sink);
    } else if constexpr (kind<T> == FSR_MAP) {
        for (const auto& item : items_of<T>(box)) {
            part(sink, "", item.first);
            part(sink, "", item.second);
        }
    } else {
        for (const auto& item : items_of<T>(box)) part(sink, "", item);
    }
}

template <class T>
constexpr fsr_type describe() {
    constexpr fsr_kind its = kind<T>;
    if constexpr (!has<Size, T>)
        return {its, 1};
    else if constexpr (its < FSR_TUPLE)
        return {its, sizeof(T)};
    else if constexpr (its < FSR_ARRAY)
        return {its, sizeof(T), nullptr, nullptr, nullptr, each_part<T>};
    else if constexpr (its == FSR_ARRAY)
        return {its, sizeof(T), type_of<decltype(some<T>()[0])>()};
    else if constexpr (its == FSR_BITS)
        return {its, sizeof(T), type_of<bool>(), length_of<T>, item_at<T>};
    else if constexpr (its == FSR_MAP)
        return {its, sizeof(T), type_of<Mapped<T>>(), length_of<T>, nullptr, each_part<T>};
    else if constexpr (its > FSR_DEQUE)
        return {its, sizeof(T), type_of<typename T::value_type>(), length_of<T>, nullptr, each_part<T>};
    else if constexpr (its == FSR_DEQUE && !has<Indexed, T> && !has<Inner, T>)
        return {its, sizeof(T), type_of<typename T::value_type>(), length_of<T>, item_at<T>, each_part<T>};
    else
        return {its, sizeof(T), type_of<typename T::value_type>(), length_of<T>, item_at<T>};
}

template <class T>
struct Described<T*> {
    static const fsr_type type;
};

template <class T>
const fsr_type Described<T>::type = describe<T>();
template <class T>
const fsr_type Described<T*>::type = {FSR_POINTER, sizeof(T*), type_of<T>()};

}  // namespace fsr
