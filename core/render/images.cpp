#include "core/render/images.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/render/aseprite.h"
#include "core/render/image_edits.h"
#include "core/render/png_reading.h"

#include <QBuffer>
#include <QImageReader>
#include <QImageWriter>
#include <QLoggingCategory>
#include <cstring>

namespace rw {
namespace {

constexpr qsizetype budgetBytes = 512 * 1024 * 1024;

QByteArray viewOf(const std::string& bytes)
{
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

QImage treated(QImage image, const ImageLibrary::Treatment& treatment)
{
    if (!treatment.transparent && treatment.tint == white)
        return image;
    const auto rgb = [](Color color) { return qRgba(color.red, color.green, color.blue, color.alpha); };
    image.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width())) {
            const auto channel = [pixel](int shift) { return static_cast<std::uint8_t>(pixel >> shift); };
            const Color color{channel(16), channel(8), channel(0), channel(24)};
            pixel = color == treatment.transparent ? 0 : rgb(color.tinted(treatment.tint));
        }
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Result<Size> sizeOf(const std::string& bytes)
{
    if (isPng(bytes))
        return measurePng(bytes);
    if (isAseprite(bytes))
        return readAseprite(bytes).map([](const Aseprite& file) { return file.sheetSize(); });
    QByteArray view = viewOf(bytes);
    QBuffer buffer(&view);
    if (const QSize size = QImageReader(&buffer).size(); !size.isEmpty())
        return Size(size.width(), size.height());

    return bytes.empty() ? fail("the file is empty") : fail("this is not an image in a format that can be read");
}

Result<QImage> decodeWithQt(const std::string& bytes)
{
    // Qt's own cap is lower than the largest image that the limit allows.
    static std::once_flag lifted;
    std::call_once(lifted, [] { QImageReader::setAllocationLimit(0); });

    QByteArray view = viewOf(bytes);
    QBuffer buffer(&view);
    QImageReader reader(&buffer);
    QImage image = reader.read();
    if (image.isNull())
        return fail("the image is damaged: {}", reader.errorString().toStdString());
    return image;
}

} // namespace

Result<Size> measureImage(const std::string& bytes)
{
    RW_TRY(const Size size, sizeOf(bytes));
    if (size.x > limits::imageSide || size.y > limits::imageSide)
        return fail("{}x{} is past the limit of {} pixels a side", size.x, size.y, limits::imageSide);
    return size;
}

Result<QImage> decodeUnchanged(const std::string& bytes)
{
    RW_CHECK(measureImage(bytes));
    return isPng(bytes)        ? decodePng(bytes)
           : isAseprite(bytes) ? readAseprite(bytes).and_then(drawAseprite)
                               : decodeWithQt(bytes);
}

Result<QImage> decodeImage(const std::string& bytes)
{
    RW_TRY(QImage image, decodeUnchanged(bytes));
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    return image;
}

Result<> checkImage(const std::string& bytes)
{
    RW_CHECK(measureImage(bytes));
    if (isPng(bytes))
        return checkPngChunks(bytes);
    // Qt makes up the rest of a JPEG that ends early. Its pixels follow the last start of a scan, up to an end mark.
    if (bytes.starts_with("\xFF\xD8") && bytes.find("\xFF\xD9", bytes.rfind("\xFF\xDA")) == std::string::npos)
        return fail("the image has been cut short");
    // An SVG with text needs fonts to be drawn, and has been parsed by now.
    if (!trimmed(bytes).starts_with('<'))
        RW_CHECK(decodeUnchanged(bytes));
    return {};
}

void quietenImageReaders()
{
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false\nqt.svg*=false");
}

std::string encodePng(const QImage& image)
{
    QBuffer buffer;
    QImageWriter(&buffer, "png").write(image);
    return buffer.data().toStdString();
}

Project withImagesMeasured(const Project& project)
{
    return withEach(withAsepriteFollowed(project), &Project::tilesets, [&](Tileset& tileset) {
        for (const std::string& file : tileset.files()) {
            const Shared<Asset>* asset = project.assets.find(file);
            if (const Result<Size> size = !asset            ? fail("")
                                          : (*asset)->drawn ? (*asset)->drawn->pixels.size
                                                            : (*asset)->read().and_then(measureImage))
                tileset.noteImageSize(file, *size);
        }
    });
}

bool ImageLibrary::patch(Entry& entry, const Shared<Asset>& asset, const Treatment& treatment)
{
    const DrawnImage* old = entry.asset->drawn.get();
    const DrawnImage* now = asset->drawn.get();
    const Pixels* before = old                                          ? &old->pixels
                           : now && now->original->asset == entry.asset ? &now->original->pixels
                                                                        : nullptr;
    const Pixels* after = now ? &now->pixels : old && old->original->asset == asset ? &old->original->pixels : nullptr;
    if (!before || !after || before->size != after->size || entry.image.isNull())
        return false;
    for (const Rect& area : before->colors.changedCells(after->colors)) {
        const QImage part =
            treated(imageOf(*after, area), treatment).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < area.height; ++y)
            std::memcpy(entry.image.scanLine(area.y + y) + sizeof(Pixel) * area.x, part.constScanLine(y),
                        sizeof(Pixel) * area.width);
    }
    entry.asset = asset;
    return true;
}

QImage ImageLibrary::image(const ByName<Asset>& assets, const std::string& file, const Treatment& treatment)
{
    std::unique_lock lock(m_mutex);
    const Shared<Asset>* asset = assets.find(file);
    if (!asset) {
        if (!file.empty())
            m_faults[file] = "the image is missing";
        return {};
    }
    const std::string key =
        treatment.tint.text() + (treatment.transparent ? treatment.transparent->text() : "") + ':' + file;
    // Decoding holds up only those who want the same image.
    m_decoded.wait(lock, [&] { return !m_decoding.contains(key); });
    if (const auto known = m_images.find(key);
        known == m_images.end() || (!known->second.asset.isSame(*asset) && !patch(known->second, *asset, treatment))) {
        m_decoding.insert(key);
        lock.unlock();
        const DrawnImage* drawn = (*asset)->drawn.get();
        const Result<QImage> decoded =
            drawn ? imageOf(drawn->pixels, drawn->pixels.area()).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                  : (*asset)->read().and_then(decodeImage);
        QImage ready = decoded ? treated(*decoded, treatment) : QImage();
        lock.lock();
        m_decoding.erase(key);
        m_decoded.notify_all();
        if (!decoded)
            m_faults[file] = decoded.error().cause;
        m_bytes += ready.sizeInBytes() - m_images[key].image.sizeInBytes();
        m_images[key] = {*asset, std::move(ready)};
    }
    Entry& entry = m_images[key];
    entry.lastUse = ++m_uses;
    while (m_bytes > budgetBytes && m_images.size() > 1) {
        const auto oldest =
            std::ranges::min_element(m_images, {}, [](const auto& each) { return each.second.lastUse; });
        m_bytes -= oldest->second.image.sizeInBytes();
        m_images.erase(oldest);
    }
    return entry.image;
}

Warnings ImageLibrary::faults() const
{
    const std::scoped_lock lock(m_mutex);
    Warnings faults;
    for (const auto& [file, cause] : m_faults)
        faults.push_back({cause, file});
    return faults;
}

} // namespace rw
