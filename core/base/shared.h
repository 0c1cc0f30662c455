#pragma once

#include <memory>
#include <utility>

namespace rw {

/// An immutable T that copies share. It is never null, and compares by value, at once when both are the same object.
template <class T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : m_value(make(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    bool isSame(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return isSame(other) || *m_value == *other.m_value; }

private:
    static std::shared_ptr<const T> make(T&& value)
    {
        // With its counts beside it, a chunk of cells would just miss one of the allocator's sizes.
        if constexpr (std::is_trivially_copyable_v<T> && sizeof(T) >= 256)
            return std::make_unique<const T>(value);
        else
            return std::make_shared<const T>(std::move(value));
    }

    std::shared_ptr<const T> m_value;
};

} // namespace rw
