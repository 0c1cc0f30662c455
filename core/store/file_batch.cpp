#include "core/store/file_batch.h"

#include "core/store/project_folder.h"
#include "core/store/staging.h"

namespace rw {

void FileBatch::add(FileBatch other)
{
    m_writes.merge(other.m_writes);
    m_streams.merge(other.m_streams);
    m_removals.insert(m_removals.end(), other.m_removals.begin(), other.m_removals.end());
}

std::vector<Path> FileBatch::paths() const
{
    std::vector<Path> all;
    std::ranges::transform(m_writes, std::back_inserter(all), [](const auto& each) { return each.first; });
    std::ranges::transform(m_streams, std::back_inserter(all), [](const auto& each) { return each.first; });
    return all;
}

Result<> FileBatch::saveOver(const Path& folder, Durability durability) const
{
    const bool isPart = durability == Durability::Journalled && !m_writes.contains(projectFileName);
    Staging staging(durability, isPart ? ownerOf(folder) : folder);
    RW_CHECK(staging.add(*this, folder));
    return staging.putInPlace();
}

Result<> saveFileOver(const Path& file, std::string bytes)
{
    FileBatch batch;
    batch.write(file, std::move(bytes));
    return batch.saveOver({}, FileBatch::Durability::Flushed);
}

} // namespace rw
