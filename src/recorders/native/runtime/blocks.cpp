#include "recorders/native/runtime/blocks.hpp"

#include <cstring>
#include <map>

#include "recorders/native/runtime/objects.hpp"

namespace fillscope::native {
namespace {

/// Never destroyed, since free asks it to the very end.
auto& blocks = *new std::map<Address, std::size_t>;
/// Changing it calls free too.
bool is_changing = false;
std::vector<long> counts_of_news;

[[gnu::noinline]] void* allocated(void* block, std::size_t size) {
    if (is_watched && block != nullptr) {
        forget_memory(static_cast<Address>(block), size);
        add_block(static_cast<Address>(block), size);
    }
    return block;
}

}  // namespace

void add_block(const void* start, std::size_t size) {
    is_changing = true;
    // A library may have freed what was here.
    if (const Block older = block_at(address(start))) blocks.erase(older.start);
    blocks.erase(blocks.lower_bound(address(start)), blocks.lower_bound(address(start) + size));
    blocks[address(start)] = size;
    is_changing = false;
}

void drop_block(const void* start) {
    is_changing = true;
    blocks.erase(address(start));
    is_changing = false;
}

Block block_at(Address at) {
    auto found = blocks.upper_bound(at);
    if (found == blocks.begin()) return {};
    --found;
    const Block block{found->first, found->second};
    return block.holds(at) ? block : Block{};
}

}  // namespace fillscope::native

using namespace fillscope::native;

void* fsr_malloc(unsigned long size) {
    return allocated(std::malloc(size), size);
}

void* fsr_calloc(unsigned long count, unsigned long size) {
    return allocated(std::calloc(count, size), count * size);
}

/// An array that grows is still the same array.
void* fsr_realloc(void* block, unsigned long size) {
    Object* object = is_watched ? take_array_at(address(block)) : nullptr;
    fsr_gone(block);
    void* grown = allocated(std::realloc(block, size), size);
    if (object != nullptr && grown != nullptr) move_array(*object, address(grown), size);
    return grown;
}

char* fsr_strdup(const char* text) {
    return static_cast<char*>(allocated(strdup(text), std::strlen(text) + 1));
}

void fsr_free(void* block) {
    fsr_gone(block);
    std::free(block);
}

long fsr_counted(long count) {
    if (is_watched) counts_of_news.push_back(count);
    return count;
}

void fsr_made(const void* block, unsigned long item_size, int is_counted) {
    if (!is_watched) return;
    if (is_counted == 0) return add_block(block, item_size);  // Its constructor may have had it described.
    allocated(const_cast<void*>(block), item_size * static_cast<unsigned long>(counts_of_news.back()));
    counts_of_news.pop_back();
}

void fsr_gone(const void* block) {
    const Block known = is_watched && !is_changing ? block_at(address(block)) : Block{};
    if (!known || known.start != block) return;
    drop_block(block);
    forget_memory(known.start, known.size);
}

#ifdef __GLIBC__
// A library may end a block too, as a unique_ptr or getline does, and its bounds must not outlive it.
extern "C" {
void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t count, std::size_t size);
void __libc_free(void* block);
void* __libc_realloc(void* block, std::size_t size);

/// Alone, a program's first blocks hold zeros. Here they would hold what the runtime left in them.
[[gnu::visibility("default")]] void* malloc(std::size_t size) noexcept {
    constexpr std::size_t large = 1024;
    if (size >= large) return __libc_calloc(1, size);
    void* block = __libc_malloc(size);
    return block != nullptr ? std::memset(block, 0, size) : nullptr;
}

[[gnu::visibility("default")]] void free(void* block) noexcept {
    fsr_gone(block);
    __libc_free(block);
}

[[gnu::visibility("default")]] void* realloc(void* block, std::size_t size) noexcept {
    fsr_gone(block);
    return __libc_realloc(block, size);
}
}
#endif
