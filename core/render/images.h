#pragma once

#include "core/model/project.h"

#include <QImage>

#include <condition_variable>
#include <mutex>
#include <set>

namespace rw {

/// Reads only the header. An image past the limit on size is refused.
Result<Size> measureImage(const std::string& bytes);
/// In premultiplied ARGB.
Result<QImage> decodeImage(const std::string& bytes);
/// In whatever format the file has, so that no colour is lost to premultiplying.
Result<QImage> decodeUnchanged(const std::string& bytes);
/// Refuses what cannot be decoded. A PNG's checksums answer for its pixels, which is many times quicker.
Result<> checkImage(const std::string& bytes);
std::string encodePng(const QImage& image);

/// Has Qt keep its remarks on images to itself: they name no file, and real faults are reported as errors.
void quietenImageReaders();

/// With each sprite of an Aseprite file following that, and each tileset knowing the present size of its images, which
/// may have been changed by another program.
Project withImagesMeasured(const Project& project);

/// Decodes each asset once, for any number of threads, and keeps those used last within 512 MiB.
class ImageLibrary {
public:
    /// What is done to an image as it is loaded.
    struct Treatment {
        std::optional<Color> transparent;
        Color tint = white;
    };

    /// A null image if the asset is missing or cannot be decoded.
    QImage image(const ByName<Asset>& assets, const std::string& file, const Treatment& treatment);
    /// Why each image that was asked for and came back null did so.
    Warnings faults() const;

private:
    struct Entry {
        Shared<Asset> asset;
        QImage image;
        std::uint64_t lastUse = 0;
    };

    /// Brings an entry up to a version that has been drawn from the same file, by what differs. False if it is not one.
    static bool patch(Entry& entry, const Shared<Asset>& asset, const Treatment& treatment);

    mutable std::mutex m_mutex;
    std::condition_variable m_decoded;
    std::set<std::string> m_decoding;
    std::map<std::string, std::string> m_faults;
    std::map<std::string, Entry> m_images;
    qsizetype m_bytes = 0;
    std::uint64_t m_uses = 0;
};

} // namespace rw
