/** A browser's own streams take no dictionary. This is fetched only for a link that needs it. */
export { deflateSync, inflateSync, unzlibSync } from "fflate";
