#include "editor/viewport/chunk_cache.h"

#include "core/render/qt_types.h"
#include "editor/document/background_job.h"

#include "core/resolve/live_room.h"
#include <QPainter>
#include <QThread>

namespace rw::editor {
namespace {

constexpr qsizetype budgetBytes = 256 * 1024 * 1024;
/// Counted for each picture besides its pixels, so that a great many tiny ones are bounded too.
constexpr qsizetype entryBytes = 1024;

} // namespace

ChunkCache::~ChunkCache()
{
    clear();
    std::unique_lock lock(m_mutex);
    m_idle.wait(lock, [this] { return m_workers == 0; });
}

std::pair<const ChunkImage*, bool> ChunkCache::want(const ChunkImageKey& key,
                                                    const std::shared_ptr<const ResolvedRoom>& room)
{
    const auto found = m_entries.find(key);
    if (found == m_entries.end()) {
        // Variants differ only along the seams, so one is patched from another.
        const Entry* other = anyVariant(key);
        m_wanted.try_emplace(key, Job{key, room, other ? *other : Entry{}});
        return {other ? &other->picture : nullptr, false};
    }
    Entry& entry = found->second;
    entry.lastWanted = m_frame;
    if (entry.source != room)
        m_wanted.try_emplace(key, Job{key, room, entry});
    return {&entry.picture, entry.source == room};
}

const ChunkCache::Entry* ChunkCache::anyVariant(ChunkImageKey key) const
{
    key.variant = {};
    const auto found = m_entries.lower_bound(key);
    key.variant = found == m_entries.end() ? Id{} : found->first.variant;
    return found != m_entries.end() && found->first == key ? &found->second : nullptr;
}

const ChunkImage* ChunkCache::find(const ChunkImageKey& key) const
{
    const Entry* entry = anyVariant(key);
    return entry ? &entry->picture : nullptr;
}

void ChunkCache::endFrame()
{
    m_settled = m_wanted.empty();
    evict();
    ++m_frame;

    const std::scoped_lock lock(m_mutex);
    m_queue.clear();
    for (auto& [key, job] : std::exchange(m_wanted, {})) {
        // A patch is quick, and is what the designer is waiting for, so it goes ahead of new pictures.
        if (!m_drawing.contains(key))
            m_queue.insert(job.old.source ? m_queue.begin() : m_queue.end(), std::move(job));
    }
    for (; m_workers < std::min<qsizetype>(QThread::idealThreadCount(), std::ssize(m_queue)); ++m_workers)
        backgroundPool().start([this] { work(); });
}

void ChunkCache::clear()
{
    m_entries.clear();
    m_bytes = 0;
    const std::scoped_lock lock(m_mutex);
    m_queue.clear();
}

void ChunkCache::work()
{
    for (std::unique_lock lock(m_mutex);; lock.lock()) {
        if (m_queue.empty()) {
            --m_workers;
            m_idle.notify_all();
            return;
        }
        const Job job = std::move(m_queue.front());
        m_queue.pop_front();
        m_drawing.insert(job.key);
        lock.unlock();
        QMetaObject::invokeMethod(this, [this, job, picture = draw(job)] { store(job, picture); });
    }
}

ChunkImage ChunkCache::draw(const Job& job) const
{
    const int level = job.key.level;
    const Rect area = alignedToLevel(job.key.square().intersected(job.room->extent), level);
    if (!job.old.source || job.old.picture.area != area)
        return {pictureOf(*job.room, area, level, job.key.layers, m_images), area};

    Rect damage;
    for (const auto changes = changesFor(job); const Rect& changed : *changes)
        damage = damage.united(changed.intersected(area));
    if (job.old.source->time != job.room->time)
        damage = damage.united(animatedArea(*job.room, area, job.old.source->time));
    ChunkImage patched = job.old.picture;
    if (damage.empty())
        return patched;
    damage = alignedToLevel(damage, level);
    QPainter painter(&patched.image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.drawImage(toQt((damage.origin() - area.origin()) / (1 << level)),
                      pictureOf(*job.room, damage, level, job.key.layers, m_images));
    painter.end();
    return patched;
}

std::shared_ptr<const std::vector<Rect>> ChunkCache::changesFor(const Job& job) const
{
    const std::scoped_lock lock(m_changesMutex);
    if (m_lastChanges.before.lock() != job.old.source || m_lastChanges.after.lock() != job.room)
        m_lastChanges = {job.old.source, job.room,
                         std::make_shared<const std::vector<Rect>>(changedAreas(*job.old.source, *job.room))};
    return m_lastChanges.areas;
}

void ChunkCache::store(const Job& job, const ChunkImage& picture)
{
    const auto [found, isNew] = m_entries.try_emplace(job.key);
    m_bytes += picture.image.sizeInBytes() - found->second.picture.image.sizeInBytes() + (isNew ? entryBytes : 0);
    found->second = {picture, job.room, m_frame};
    {
        const std::scoped_lock lock(m_mutex);
        m_drawing.erase(job.key);
    }
    emit imageReady();
}

void ChunkCache::evict()
{
    if (m_bytes <= budgetBytes)
        return;
    std::multimap<std::uint64_t, decltype(m_entries)::iterator> byAge;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry)
        byAge.emplace(entry->second.lastWanted, entry);
    for (const auto& [lastWanted, entry] : byAge) {
        if (lastWanted == m_frame || m_bytes <= budgetBytes * 3 / 4)
            break;
        m_bytes -= entry->second.picture.image.sizeInBytes() + entryBytes;
        m_entries.erase(entry);
    }
}

} // namespace rw::editor
