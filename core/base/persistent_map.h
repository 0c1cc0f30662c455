#pragma once

#include "core/base/persistent_list.h"

#include <map>

namespace rw {

/// An immutable map in key order. Copies are free, an edit costs O(log n), and a diff reads only what differs.
template <class Key, class Value>
class PersistentMap {
public:
    using Entry = std::pair<Key, Value>;

    PersistentMap() = default;

    /// The keys must be in strictly ascending order.
    static PersistentMap fromSorted(std::vector<Entry> entries)
    {
        return PersistentMap(PersistentList<Entry>(std::move(entries)));
    }

    /// Quicker than adding each by itself.
    static PersistentMap from(std::map<Key, Value> entries)
    {
        return fromSorted({std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end())});
    }

    std::size_t size() const { return m_entries.size(); }
    bool empty() const { return m_entries.empty(); }
    auto begin() const { return m_entries.begin(); }
    auto end() const { return m_entries.end(); }
    const Entry& entry(std::size_t index) const { return m_entries[index]; }

    /// Null if there is none. The pointer is good for as long as any map holds the entry's node.
    const Value* find(const Key& key) const { return locate(key).value; }
    bool contains(const Key& key) const { return find(key) != nullptr; }
    /// The index of the first entry whose key is not less than this one.
    std::size_t lowerBound(const Key& key) const { return locate(key).index; }

    [[nodiscard]] PersistentMap with(Key key, Value value) const
    {
        const Location found = locate(key);
        Entry added{std::move(key), std::move(value)};
        return PersistentMap(found.value ? m_entries.replaced(found.index, std::move(added))
                                         : m_entries.inserted(found.index, std::move(added)));
    }

    [[nodiscard]] PersistentMap without(const Key& key) const
    {
        const Location found = locate(key);
        return found.value ? PersistentMap(m_entries.erased(found.index)) : *this;
    }

    /// Calls `visit(key, before, after)`, in key order, for each key whose value differs in `later`.
    /// A side that lacks the key is null.
    template <class Visit>
    void diff(const PersistentMap& later, Visit visit) const
    {
        const Value* const absent = nullptr;
        tree::Walk<Entry> before(m_entries.root());
        tree::Walk<Entry> after(later.m_entries.root());
        while (true) {
            tree::Walk<Entry>::skipShared(before, after);
            if (before.done() && after.done())
                return;
            if (after.done() || (!before.done() && before.value().first < after.value().first)) {
                visit(before.value().first, &before.value().second, absent);
                before.next();
            } else if (before.done() || after.value().first < before.value().first) {
                visit(after.value().first, absent, &after.value().second);
                after.next();
            } else {
                if (!(before.value().second == after.value().second))
                    visit(after.value().first, &before.value().second, &after.value().second);
                before.next();
                after.next();
            }
        }
    }

    bool operator==(const PersistentMap&) const = default;

private:
    struct Location {
        std::size_t index = 0;
        const Value* value = nullptr;
    };

    explicit PersistentMap(PersistentList<Entry> entries) : m_entries(std::move(entries)) {}

    Location locate(const Key& key) const
    {
        std::size_t skipped = 0;
        for (const auto* node = m_entries.root().get(); node;) {
            const auto order = key <=> node->value.first;
            if (order == 0)
                return {skipped + tree::sizeOf(node->left), &node->value.second};
            if (order < 0) {
                node = node->left.get();
            } else {
                skipped += tree::sizeOf(node->left) + 1;
                node = node->right.get();
            }
        }
        return {skipped, nullptr};
    }

    PersistentList<Entry> m_entries;
};

} // namespace rw
