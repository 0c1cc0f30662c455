#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace rw {

/// The keys of both sides in one order: that of the side that has moved things, with what only the other has placed
/// after what it follows there.
inline std::vector<std::string> mergedOrder(const std::vector<std::string>& base, const std::vector<std::string>& ours,
                                            const std::vector<std::string>& theirs)
{
    const auto among = [](std::vector<std::string> keys, const std::vector<std::string>& others) {
        const std::set<std::string> known(others.begin(), others.end());
        std::erase_if(keys, [&](const std::string& key) { return !known.contains(key); });
        return keys;
    };
    const bool oursLeads = among(ours, base) != among(base, ours) || among(theirs, base) == among(base, theirs);
    const std::vector<std::string>& leader = oursLeads ? ours : theirs;
    const std::set<std::string> led(leader.begin(), leader.end());
    const std::set<std::string> old(base.begin(), base.end());
    std::map<std::string, std::vector<std::string>> followers;
    std::vector<std::string> order;
    std::vector<std::string>* place = &order;
    for (const std::string& key : oursLeads ? theirs : ours) {
        if (led.contains(key))
            place = &followers[key];
        else
            place->push_back(key);
    }
    // What both have added at one place keeps the leader's first.
    std::vector<std::string> waiting = std::exchange(order, {});
    for (const std::string& key : leader) {
        if (old.contains(key))
            std::ranges::move(std::exchange(waiting, {}), std::back_inserter(order));
        order.push_back(key);
        std::ranges::move(followers[key], std::back_inserter(waiting));
    }
    std::ranges::move(waiting, std::back_inserter(order));
    return order;
}

} // namespace rw
