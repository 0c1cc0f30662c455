#include "core/store/asset_file.h"

#include "core/base/hash.h"

#include <fstream>
#include <mutex>

namespace rw {
namespace {

constexpr std::uint64_t largestHeldAtOnce = 1 << 20;

class LazyBytes {
public:
    LazyBytes(Path file, Id hash) : m_file(std::move(file)), m_hash(hash) {}

    Result<std::string> read()
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_bytes) {
            RW_TRY(std::string bytes, readFile(m_file));
            if (hashOf(bytes) != m_hash)
                return inFile<std::string>(m_file.string(),
                                           fail("another program has changed this file since the project was read"));
            m_bytes = std::move(bytes);
        }
        return *m_bytes;
    }

private:
    Path m_file;
    Id m_hash;
    std::mutex m_mutex;
    std::optional<std::string> m_bytes;
};

Asset unreadable(const Error& error)
{
    return {[error]() -> Result<std::string> { return Failure(error); }, hashOf(error.cause).derive("unreadable")};
}

} // namespace

Asset assetIn(const Path& file)
{
    if (stampOf(file).size <= largestHeldAtOnce) {
        Result<std::string> bytes = readFile(file);
        return bytes ? Asset::holding(std::move(*bytes)) : unreadable(bytes.error());
    }
    const Result<Id> hash = hashOfFile(file);
    if (!hash)
        return unreadable(hash.error());
    return {[bytes = std::make_shared<LazyBytes>(file, *hash)] { return bytes->read(); }, *hash};
}

Result<Id> hashOfFile(const Path& file)
{
    std::ifstream stream(file, std::ios::binary);
    Hasher hasher;
    for (std::string block(1 << 16, '\0'); stream.read(block.data(), std::ssize(block)) || stream.gcount() > 0;)
        hasher.add(std::string_view(block).substr(0, stream.gcount()));
    if (!stream.eof())
        return inFile<Id>(file.string(), fail("cannot read it: {}", std::generic_category().message(errno)));
    return hasher.result();
}

} // namespace rw
