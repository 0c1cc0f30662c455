#include "core/base/decoding.h"

#include "core/base/text.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

namespace rw {
namespace {

/// As far as it gets. ICU's own answer to a bad byte is a replacement character.
std::string converted(std::string_view bytes, const char* encoding, UConverterToUCallback onBadByte, UErrorCode& status)
{
    const icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
    ucnv_setToUCallBack(converter.getAlias(), onBadByte, nullptr, nullptr, nullptr, &status);
    std::u16string units(2 * bytes.size() + 1, u'\0');
    char16_t* end = units.data();
    const char* from = bytes.data();
    ucnv_toUnicode(converter.getAlias(), &end, end + units.size(), &from, from + bytes.size(), nullptr, true, &status);
    std::string text;
    icu::UnicodeString(false, units.data(), static_cast<int>(end - units.data())).toUTF8String(text);
    return text;
}

} // namespace

std::string decodeText(std::string bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    int markLength = 0;
    const char* encoding =
        ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), &markLength, &status);
    if (!encoding || encoding == std::string_view("UTF-8"))
        return bytes;
    return converted(std::string_view(bytes).substr(markLength), encoding, UCNV_TO_U_CALLBACK_SUBSTITUTE, status);
}

Result<std::string> decodeFrom(std::string_view bytes, const std::string& encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    std::string text = converted(bytes, encoding.c_str(), UCNV_TO_U_CALLBACK_STOP, status);
    if (status == U_FILE_ACCESS_ERROR)
        return fail("'{}' is not an encoding; try a name such as windows-1251 or shift_jis", encoding);
    if (U_FAILURE(status))
        return Failure(errorAt(text, text.size(), fmt::format("the text is not {}", encoding)));
    return text;
}

} // namespace rw
