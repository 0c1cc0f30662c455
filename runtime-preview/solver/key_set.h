#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace rw::runtime {

/// Some of a game's door keys, by their numbers. Sets that are combined must be of the same game.
class KeySet {
public:
    explicit KeySet(int keys = 0) : m_words((keys + 63) / 64) {}

    bool has(int key) const { return (m_words[key / 64] >> key % 64 & 1) != 0; }
    /// True if it is new.
    bool add(int key)
    {
        const bool isNew = !has(key);
        m_words[key / 64] |= std::uint64_t{1} << key % 64;
        return isNew;
    }
    void remove(int key) { m_words[key / 64] &= ~(std::uint64_t{1} << key % 64); }
    bool hasAny(const std::vector<int>& keys) const
    {
        return std::ranges::any_of(keys, [this](int key) { return has(key); });
    }
    bool includes(const KeySet& other) const
    {
        return std::ranges::equal(m_words, other.m_words, [](auto own, auto theirs) { return (theirs & ~own) == 0; });
    }
    int count() const
    {
        int count = 0;
        for (const std::uint64_t word : m_words)
            count += std::popcount(word);
        return count;
    }
    std::vector<int> list() const
    {
        std::vector<int> keys;
        for (std::size_t index = 0; index < m_words.size(); ++index) {
            for (std::uint64_t word = m_words[index]; word != 0; word &= word - 1)
                keys.push_back(static_cast<int>(index) * 64 + std::countr_zero(word));
        }
        return keys;
    }

    KeySet& operator|=(const KeySet& other)
    {
        return combine(other, [](auto a, auto b) { return a | b; });
    }
    KeySet& operator&=(const KeySet& other)
    {
        return combine(other, [](auto a, auto b) { return a & b; });
    }
    KeySet& operator-=(const KeySet& other)
    {
        return combine(other, [](auto a, auto b) { return a & ~b; });
    }
    auto operator<=>(const KeySet&) const = default;

private:
    KeySet& combine(const KeySet& other, auto operation)
    {
        std::ranges::transform(m_words, other.m_words, m_words.begin(), operation);
        return *this;
    }

    std::vector<std::uint64_t> m_words;
};

} // namespace rw::runtime
