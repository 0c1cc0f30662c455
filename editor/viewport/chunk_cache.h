#pragma once

#include "core/render/compositor.h"

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <set>

namespace rw::editor {

/// A square of a room at one level of detail. Level 0 is full size, and each further level is half as fine.
struct ChunkImageKey {
    static constexpr int side = 256;

    std::string room;
    LayerChoice layers;
    int level = 0;
    int column = 0;
    int row = 0;
    Id variant; ///< Last, so that the variants of one square are together in a map.

    /// In the room's pixels.
    Rect square() const { return Rect::at(Point(column, row) * (side << level), Size(side << level)); }
    auto operator<=>(const ChunkImageKey&) const = default;
};

struct ChunkImage {
    QImage image;
    Rect area; ///< The part of its square that the room covers.
};

/// Pictures of rooms, drawn off the UI thread. All instances of a room share them, and an edit redraws only the
/// part of each that it changed.
class ChunkCache : public QObject {
    Q_OBJECT

public:
    explicit ChunkCache(ImageLibrary& images) : m_images(images) {}
    ~ChunkCache() override;

    /// The latest picture, which may be null, and whether it is up to date. If not, it is drawn after endFrame().
    std::pair<const ChunkImage*, bool> want(const ChunkImageKey& key, const std::shared_ptr<const ResolvedRoom>& room);
    /// A picture that is there already, of any variant, to stand in for one of another level.
    const ChunkImage* find(const ChunkImageKey& key) const;
    /// Drops the work that this frame did not ask for, and the pictures that are past the memory budget.
    void endFrame();

    /// Whether all that the last frame wanted was up to date.
    bool isSettled() const { return m_settled; }
    void clear();

signals:
    void imageReady();

private:
    struct Entry {
        ChunkImage picture;
        std::shared_ptr<const ResolvedRoom> source;
        std::uint64_t lastWanted = 0;
    };

    struct Job {
        ChunkImageKey key;
        std::shared_ptr<const ResolvedRoom> room;
        Entry old;
    };

    const Entry* anyVariant(ChunkImageKey key) const;
    void work();
    ChunkImage draw(const Job& job) const;
    /// As changedAreas(). All the pictures of a room ask about the same edit.
    std::shared_ptr<const std::vector<Rect>> changesFor(const Job& job) const;
    void store(const Job& job, const ChunkImage& picture);
    void evict();

    ImageLibrary& m_images;
    std::map<ChunkImageKey, Entry> m_entries;
    std::map<ChunkImageKey, Job> m_wanted;
    std::uint64_t m_frame = 1;
    qsizetype m_bytes = 0;
    bool m_settled = true;

    struct Changes {
        std::weak_ptr<const ResolvedRoom> before;
        std::weak_ptr<const ResolvedRoom> after;
        std::shared_ptr<const std::vector<Rect>> areas;
    };
    mutable std::mutex m_changesMutex;
    mutable Changes m_lastChanges;

    std::mutex m_mutex; ///< Guards the three below.
    std::deque<Job> m_queue;
    std::set<ChunkImageKey> m_drawing;
    int m_workers = 0;
    std::condition_variable m_idle;
};

} // namespace rw::editor
