#pragma once

#include "core/base/persistent_tree.h"

#include <cassert>
#include <iterator>

namespace rw {

/// An immutable sequence. Copies are free; reading or editing by index costs O(log n) and shares all the rest.
template <class T>
class PersistentList {
public:
    class Iterator {
    public:
        explicit Iterator(const tree::Tree<T>& root) : m_walk(root) { m_walk.settle(); }
        const T& operator*() const { return m_walk.value(); }
        bool operator==(std::default_sentinel_t) const { return m_walk.done(); }
        Iterator& operator++()
        {
            m_walk.next();
            m_walk.settle();
            return *this;
        }

    private:
        tree::Walk<T> m_walk;
    };

    PersistentList() = default;
    explicit PersistentList(std::vector<T> values) : m_root(tree::build(std::span<T>(values))) {}

    std::size_t size() const { return tree::sizeOf(m_root); }
    bool empty() const { return !m_root; }
    Iterator begin() const { return Iterator(m_root); }
    std::default_sentinel_t end() const { return {}; }
    const tree::Tree<T>& root() const { return m_root; }

    const T& operator[](std::size_t index) const
    {
        assert(index < size());
        return tree::at(m_root, index);
    }

    [[nodiscard]] PersistentList inserted(std::size_t index, T value) const
    {
        assert(index <= size());
        return rootedAt(tree::insert(m_root, index, std::move(value)));
    }

    [[nodiscard]] PersistentList replaced(std::size_t index, T value) const
    {
        assert(index < size());
        return rootedAt(tree::replace(m_root, index, std::move(value)));
    }

    [[nodiscard]] PersistentList erased(std::size_t index) const
    {
        assert(index < size());
        return rootedAt(tree::erase(m_root, index));
    }

    /// Reads only what the two lists do not share.
    bool operator==(const PersistentList& other) const
    {
        if (m_root == other.m_root)
            return true;
        if (size() != other.size())
            return false;
        tree::Walk<T> ours(m_root);
        tree::Walk<T> theirs(other.m_root);
        for (;; ours.next(), theirs.next()) {
            tree::Walk<T>::skipShared(ours, theirs);
            if (ours.done())
                return true;
            if (!(ours.value() == theirs.value()))
                return false;
        }
    }

private:
    static PersistentList rootedAt(tree::Tree<T> root)
    {
        PersistentList list;
        list.m_root = std::move(root);
        return list;
    }

    tree::Tree<T> m_root;
};

} // namespace rw
