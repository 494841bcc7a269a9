// Fuzzes the raw log. It ends at the first record that makes no sense, so most changes keep to whole records
// and words.
#include <algorithm>
#include <cstring>
#include <random>

#include "fillscope/capture/log/raw_log.hpp"
#include "fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    using fillscope::Datum;
    std::minstd_rand random(seed);
    if (size < 64 || random() % 8 == 0) return LLVMFuzzerMutate(data, size, room);
    std::vector<Datum> words(size / sizeof(Datum));
    std::memcpy(words.data(), data, words.size() * sizeof(Datum));

    const fillscope::capture::RawLog log(words, "");
    std::vector<std::vector<Datum>> records;
    for (std::size_t end = 0; end < log.size();) {
        const std::size_t start = end;
        log.read(end);
        records.emplace_back(words.data() + start, words.data() + end);
    }
    if (records.size() < 2) return LLVMFuzzerMutate(data, size, room);

    const auto some_record = [&] { return records.begin() + static_cast<int>(random() % records.size()); };
    const auto record = some_record();
    Datum& word = (*record)[random() % record->size()];
    constexpr std::array<std::int32_t, 6> extremes{0, -1, 3, INT32_MAX, INT32_MIN, INT32_MAX - 2};
    const int shift = &word == record->data() ? 8 : 2;  // Past the Op, or the sort of value.
    switch (random() % 8) {
        case 0: records.erase(record); break;
        case 1: records.insert(record, std::vector<Datum>(*some_record())); break;
        case 2: std::iter_swap(record, some_record()); break;
        case 3: records.erase(record + 1, records.end()); break;
        case 4: word = words[random() % words.size()]; break;
        case 5: word.bits = extremes[random() % extremes.size()]; break;
        case 6: word.bits ^= static_cast<std::int32_t>(1U << random() % 32); break;
        default: word.bits ^= static_cast<std::int32_t>(random() % 8) << shift;
    }
    std::string bytes;
    for (const std::vector<Datum>& kept : records)
        bytes.append(reinterpret_cast<const char*>(kept.data()), kept.size() * sizeof(Datum));
    return (bytes + data[size - 1]).copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_log({data, size});
    return 0;
}
