"""Questions as a student meets them: explained, and handed out as PDF, HTML or GIFT."""
