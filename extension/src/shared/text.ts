/** A page can put half of a surrogate pair in its title, which would be bad JSON for the host. */
export const wellFormed = (text: string) => text.replace(/\p{Cs}/gu, "\uFFFD");
