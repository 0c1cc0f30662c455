#pragma once

#include <memory>
#include <utility>

namespace rw {

/// An immutable T that copies share. It is never null, and compares by value, at once when both are the same object.
template <class T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }
    const T* get() const { return m_value.get(); }

    bool isSame(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return isSame(other) || *m_value == *other.m_value; }

private:
    std::shared_ptr<const T> m_value;
};

} // namespace rw
