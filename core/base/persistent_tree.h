#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

/// The weight-balanced tree under PersistentList and PersistentMap. Nodes never change: an edit copies one path.
namespace rw::tree {

template <class T>
struct Node;
template <class T>
using Tree = std::shared_ptr<const Node<T>>;

template <class T>
struct Node {
    Tree<T> left;
    T value;
    Tree<T> right;
    std::size_t size;
};

template <class T>
std::size_t sizeOf(const Tree<T>& tree)
{
    return tree ? tree->size : 0;
}

template <class T>
Tree<T> join(Tree<T> left, T value, Tree<T> right)
{
    const std::size_t size = sizeOf(left) + 1 + sizeOf(right);
    return std::make_shared<const Node<T>>(Node<T>{std::move(left), std::move(value), std::move(right), size});
}

/// Joins sides that were in balance before one of them gained or lost an item.
template <class T>
Tree<T> rebalance(Tree<T> left, T value, Tree<T> right)
{
    // 3 and 2 are the only whole numbers for which one rotation always restores the balance.
    const auto weight = [](const Tree<T>& side) { return sizeOf(side) + 1; };
    if (weight(right) > 3 * weight(left)) {
        const Tree<T>& inner = right->left;
        if (weight(inner) < 2 * weight(right->right))
            return join(join(std::move(left), std::move(value), inner), right->value, right->right);
        return join(join(std::move(left), std::move(value), inner->left), inner->value,
                    join(inner->right, right->value, right->right));
    }
    if (weight(left) > 3 * weight(right)) {
        const Tree<T>& inner = left->right;
        if (weight(inner) < 2 * weight(left->left))
            return join(left->left, left->value, join(inner, std::move(value), std::move(right)));
        return join(join(left->left, left->value, inner->left), inner->value,
                    join(inner->right, std::move(value), std::move(right)));
    }
    return join(std::move(left), std::move(value), std::move(right));
}

/// Moves the values into a balanced tree, in linear time.
template <class T>
Tree<T> build(std::span<T> values)
{
    if (values.empty())
        return nullptr;
    const std::size_t middle = values.size() / 2;
    return join(build(values.first(middle)), std::move(values[middle]), build(values.subspan(middle + 1)));
}

template <class T>
const T& at(const Tree<T>& tree, std::size_t index)
{
    const std::size_t here = sizeOf(tree->left);
    if (index == here)
        return tree->value;
    return index < here ? at(tree->left, index) : at(tree->right, index - here - 1);
}

template <class T>
Tree<T> insert(const Tree<T>& tree, std::size_t index, T value)
{
    if (!tree)
        return join<T>(nullptr, std::move(value), nullptr);
    const std::size_t here = sizeOf(tree->left);
    if (index <= here)
        return rebalance(insert(tree->left, index, std::move(value)), tree->value, tree->right);
    return rebalance(tree->left, tree->value, insert(tree->right, index - here - 1, std::move(value)));
}

template <class T>
Tree<T> replace(const Tree<T>& tree, std::size_t index, T value)
{
    const std::size_t here = sizeOf(tree->left);
    if (index == here)
        return join(tree->left, std::move(value), tree->right);
    if (index < here)
        return join(replace(tree->left, index, std::move(value)), tree->value, tree->right);
    return join(tree->left, tree->value, replace(tree->right, index - here - 1, std::move(value)));
}

template <class T>
Tree<T> erase(const Tree<T>& tree, std::size_t index)
{
    const std::size_t here = sizeOf(tree->left);
    if (index < here)
        return rebalance(erase(tree->left, index), tree->value, tree->right);
    if (index > here)
        return rebalance(tree->left, tree->value, erase(tree->right, index - here - 1));
    if (!tree->right)
        return tree->left;
    return rebalance(tree->left, at(tree->right, 0), erase(tree->right, 0));
}

/// Walks a tree in order, opening subtrees only on demand, so that two walks can step over those they share.
template <class T>
class Walk {
public:
    Walk() = default;
    explicit Walk(const Tree<T>& tree) { push(tree); }

    bool done() const { return m_pending.empty(); }
    /// Valid after settle() or skipShared().
    const T& value() const { return m_pending.back().node->value; }
    void next() { m_pending.pop_back(); }

    void settle()
    {
        while (closedSize() > 0)
            open();
    }

    /// Steps over the subtrees that both walks come to next, and leaves each at a value or done.
    static void skipShared(Walk& a, Walk& b)
    {
        while (a.closedSize() > 0 || b.closedSize() > 0) {
            if (a.closedSize() == b.closedSize() && a.m_pending.back().node == b.m_pending.back().node) {
                a.next();
                b.next();
            } else {
                (a.closedSize() >= b.closedSize() ? a : b).open();
            }
        }
    }

private:
    struct Step {
        const Node<T>* node;
        bool closed; ///< The whole subtree is still to come, not only the node's value.
    };

    std::size_t closedSize() const { return !done() && m_pending.back().closed ? m_pending.back().node->size : 0; }

    void push(const Tree<T>& tree)
    {
        if (tree)
            m_pending.push_back({tree.get(), true});
    }

    void open()
    {
        const Node<T>* node = m_pending.back().node;
        m_pending.pop_back();
        push(node->right);
        m_pending.push_back({node, false});
        push(node->left);
    }

    std::vector<Step> m_pending;
};

} // namespace rw::tree
