#include "importers/linked/patching/list_alignment.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace rw::linked {
namespace {

/// The second item of one key gets another.
std::vector<std::string> numbered(std::span<const std::string> keys)
{
    std::unordered_map<std::string, int> counts;
    std::vector<std::string> distinct;
    distinct.reserve(keys.size());
    for (const std::string& key : keys)
        distinct.push_back(key + '#' + std::to_string(counts[key]++));
    return distinct;
}

} // namespace

std::vector<Aligned> alignLists(std::span<const std::string> source, std::span<const std::string> before,
                                std::span<const std::string> after)
{
    std::unordered_map<std::string, Aligned> items;
    const auto note = [&](std::span<const std::string> keys, int Aligned::* place) {
        std::vector<const Aligned*> list;
        for (const std::string& key : numbered(keys)) {
            items[key].*place = static_cast<int>(list.size());
            list.push_back(&items[key]);
        }
        return list;
    };
    const std::vector<const Aligned*> inSource = note(source, &Aligned::source);
    note(before, &Aligned::before);
    const std::vector<const Aligned*> inAfter = note(after, &Aligned::after);

    const auto isEverywhere = [](const Aligned* item) {
        return item->source >= 0 && item->before >= 0 && item->after >= 0;
    };
    std::vector<const Aligned*> shared;
    std::ranges::copy_if(inAfter, std::back_inserter(shared), isEverywhere);
    const bool isReordered = !std::ranges::is_sorted(shared, {}, &Aligned::before);

    // What is new, by the item of the file's that it follows. What follows none goes before the first of those.
    std::map<const Aligned*, std::vector<Aligned>> added;
    const Aligned* last = nullptr;
    const Aligned* first = nullptr;
    for (const Aligned* item : inAfter) {
        if (item->source < 0)
            added[last].push_back(*item);
        last = item->source < 0 ? last : item;
        first = first ? first : last;
    }
    std::vector<Aligned> result;
    auto next = shared.begin();
    for (const Aligned* item : inSource) {
        if (item->before >= 0 && item->after < 0)
            continue;
        item = isReordered && isEverywhere(item) ? *next++ : item;
        if (item == first)
            std::ranges::copy(added[nullptr], std::back_inserter(result));
        result.push_back(*item);
        std::ranges::copy(added[item], std::back_inserter(result));
    }
    if (!first)
        std::ranges::copy(added[nullptr], std::back_inserter(result));
    return result;
}

} // namespace rw::linked
