#include "core/base/hash.h"

#include <xxhash.h>

namespace rw {

Id hashOf(std::string_view bytes)
{
    return {std::max<std::uint64_t>(XXH3_64bits(bytes.data(), bytes.size()), 1)};
}

Hasher::Hasher() : m_state(XXH3_createState(), XXH3_freeState)
{
    XXH3_64bits_reset(m_state.get());
}

void Hasher::add(std::string_view bytes)
{
    XXH3_64bits_update(m_state.get(), bytes.data(), bytes.size());
}

Id Hasher::result() const
{
    return {std::max<std::uint64_t>(XXH3_64bits_digest(m_state.get()), 1)};
}

} // namespace rw
